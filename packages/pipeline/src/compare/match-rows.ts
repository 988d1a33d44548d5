// The rows of two stored tables that are the same thing, and a person's word on that.
import { match, type Pair, type Row } from '@ternary/matching';
import type { Store } from '@ternary/store';
import type { RowVerdict } from '@ternary/store/internal';
import { OperationError } from '../operations/errors.js';
import { priceIn } from '../rows/cells.js';
import { nameOf, type RowName } from '../rows/history.js';
import { textsOf } from '../rows/identity.js';
import { type CurrentRow, placeNamed, type RowTable, rowTableOf, rowTablesOf } from '../rows/tables.js';

export interface RowPair extends Pick<Pair, 'confidence' | 'reasons'> {
  readonly left: RowName;
  readonly right: RowName;
}

export const rowsOnOffer = ({ rows }: RowTable): CurrentRow[] => rows.filter(({ state }) => state !== 'gone');

/** A row as matching takes it, with its name and its price under those names. */
export function matchable({ roles }: RowTable, row: CurrentRow): Row {
  const cells = { ...row.doubted, ...row.cells };
  const {
    [roles.name ?? '']: name,
    [roles.price ?? '']: _,
    [roles.id ?? '']: __,
    [roles.availability ?? '']: ___,
    ...rest
  } = textsOf(cells);
  const price = priceIn(cells, roles);
  return { ...rest, name, price: price && `${price.amount} ${price.currency ?? ''}` };
}

/** By the places of the rows among `rowsOnOffer`. */
export function pairsBetween(one: RowTable, other: RowTable, verdicts: readonly RowVerdict[]): Pair[] {
  const [left, right] = [one, other].map(rowsOnOffer);
  const [lefts, rights] = [left, right].map((rows) => new Map(rows.map(({ id }, nth) => [id, nth])));
  const own = verdicts.flatMap(({ ids: [a, b], isSame }) => {
    const [left, right] = [lefts.get(a) ?? lefts.get(b), rights.get(b) ?? rights.get(a)];
    return left === undefined || right === undefined ? [] : { left, right, isSame };
  });
  return match(
    left.map((row) => matchable(one, row)),
    right.map((row) => matchable(other, row)),
    { verdicts: own },
  );
}

/** Each is a site, `SITE#TABLE`, or a table's name. */
export async function matchTables(store: Store, left: string | number, right: string | number): Promise<RowPair[]> {
  const tables: RowTable[] = [];
  for (const name of [left, right]) {
    const { site, table } = await placeNamed(store, name);
    tables.push(await rowTableOf(store, site, table));
  }
  const [one, other] = tables;
  if (one.table.id === other.table.id)
    throw new OperationError(
      'invalid-request',
      `Both are the table ${one.table.name} of ${one.site.address}. Give two tables.`,
    );
  const [lefts, rights] = tables.map(rowsOnOffer);
  return pairsBetween(one, other, await store.rows().verdicts()).map((pair) => ({
    ...pair,
    left: nameOf(one, lefts[pair.left]),
    right: nameOf(other, rights[pair.right]),
  }));
}

export interface NamedVerdict extends Record<'left' | 'right', RowName> {
  readonly same: boolean;
}

/** What people have said of pairs of rows that still have a table. */
export async function namedVerdicts(store: Store): Promise<NamedVerdict[]> {
  const verdicts = await store.rows().verdicts();
  const [ids, siteIds, names] = [new Set(verdicts.flatMap((each) => each.ids)), new Set(), new Map<number, RowName>()];
  for (const id of ids) siteIds.add((await store.rows().get(id))?.siteId);
  for (const site of (await store.sites()).filter(({ id }) => siteIds.has(id)))
    for (const table of await rowTablesOf(store, site))
      for (const row of table.rows) if (ids.has(row.id)) names.set(row.id, nameOf(table, row));
  return verdicts.flatMap(({ ids: [one, other], isSame }) => {
    const [left, right] = [names.get(one), names.get(other)];
    return left && right ? { left, right, same: isSame } : [];
  });
}

/** Stores that two rows are the same thing or are not, or with null forgets that. A row is the same as one row of a table at most. */
export async function judgePair(store: Store, ids: readonly [number, number], isSame: boolean | null): Promise<void> {
  const log = store.rows();
  const rows = [await log.get(ids[0]), await log.get(ids[1])];
  const unknown = ids.find((_, nth) => !rows[nth]);
  if (unknown !== undefined)
    throw new OperationError('not-found', `There is no row ${unknown}. A match or a comparison gives the ids.`);
  if (rows[0]?.tableId === rows[1]?.tableId)
    throw new OperationError('invalid-request', 'Both rows are of one table. Give a row of each of two.');
  for (const earlier of isSame ? await log.verdicts() : []) {
    const side = ids.findIndex((id) => earlier.ids.includes(id));
    const rival =
      earlier.isSame && side >= 0 ? await log.get(earlier.ids.find((id) => id !== ids[side]) as number) : undefined;
    if (rival && rival.tableId === rows[1 - side]?.tableId) await log.judge(earlier.ids, null);
  }
  await log.judge(ids, isSame);
}
