// Where the rows of a site's lists lead: to the pages of another of its tables.
import { findJoin } from '@ternary/export/internal';
import { type Data, extract, type RecordsField, rowListOf, type Wrapper } from '@ternary/wrapper';
import type { Job, Misfit } from './pass.js';

export interface Learnt<Page extends Misfit> {
  readonly group: readonly Page[];
  readonly samples: readonly Page[];
  readonly wrapper: Wrapper;
}

/** Where the rows of a list lead. */
export interface Listing {
  /** The index of the table that has a page for each. */
  readonly target: number;
  /** The share of the rows whose page was read. */
  readonly reach: number;
  /** By the page that each links to. */
  readonly rows: ReadonlyMap<string, Data>;
}

/** For each table, the other one that `--join` would join its rows to. */
export async function listingsOf(
  { draft, extraction, signal }: Job,
  tables: readonly Learnt<Misfit>[],
): Promise<(Listing | undefined)[]> {
  const homes = new Map(tables.flatMap(({ group }, nth) => group.map(({ state }) => [state.source, nth] as const)));
  async function listingOf({ samples, wrapper }: Learnt<Misfit>, own: number): Promise<Listing | undefined> {
    const list = rowListOf(wrapper.fields);
    if (!list || tables.length === 1) return undefined;
    const results = [];
    for (const { state } of samples) results.push(extract(wrapper, await draft.page(state.id), extraction));
    signal?.throwIfAborted();
    const join = await findJoin([list], results, (source) =>
      (homes.get(source) ?? own) === own
        ? undefined
        : {
            table: `${homes.get(source)}`,
            fields: [],
            result: { source, status: 'ok', data: { source }, confidence: {}, warnings: [] },
          },
    );
    if (!join) return undefined;
    const linked = (join.fields[0] as RecordsField).fields.at(-1)?.name as string;
    const records: Data[] = [];
    for (const result of results) records.push(...(((await join.apply(result)).data[list.name] ?? []) as Data[]));
    const joined = records.flatMap((row) =>
      row[linked] ? [[(row[linked] as Data).source as string, row] as const] : [],
    );
    return { target: Number(join.table), reach: joined.length / records.length, rows: new Map(joined) };
  }
  const listings = [];
  for (const [nth, table] of tables.entries()) listings.push(await listingOf(table, nth));
  return listings;
}
