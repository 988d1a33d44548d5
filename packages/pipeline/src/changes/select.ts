// Of a diff's changes, those that are asked for, as they are asked for.
import { LOOK_AHEAD } from '@ternary/export/internal';
import type { Site, StoredRecord } from '@ternary/store';
import { type Data, type Result, rowListOf, typeResults } from '@ternary/wrapper';
import { OperationError } from '../operations/errors.js';
import { rolesOf, rowFieldsOf, rowReaderOf } from '../rows/cells.js';
import { conditionsMet, parseCondition } from '../rows/conditions.js';
import type { Change } from './rows.js';

/** A query is run on so many changes at a time. */
const BATCH = 1000;

export interface Selection {
  /** Only changes of these fields, and rows that were added or removed. */
  readonly fields?: readonly string[];
  /** Only changes that meet one of these conditions of a watch. One that is in doubt meets none. */
  readonly when?: readonly string[];
  /** Give `before` and `after` with typed values. */
  readonly typed?: boolean;
}

async function readersOf(site: Site, runs: readonly number[], name: string) {
  const [table] = [...(await site.tables(runs[1])), ...(await site.tables(runs[0]))].filter(
    (each) => each.name === name,
  );
  const first: StoredRecord[] = [];
  for await (const record of site.records({ table, run: runs[1] })) if (first.push(record) >= LOOK_AHEAD) break;
  const list = rowListOf(table.wrapper.fields)?.name;
  const resultOf = (data: Data): Result => ({
    source: null,
    status: 'ok',
    data: list === undefined ? data : { [list]: [data] },
    confidence: {},
    warnings: [],
  });
  const [read, { typeNext }] = [
    rowReaderOf(table.wrapper, first),
    typeResults(
      table.wrapper,
      first.map(({ result }) => result),
      { lang: first[0]?.lang },
    ),
  ];
  return {
    roles: rolesOf(table.wrapper),
    cells: (data: Data | null) => (data ? read(resultOf(data))[0] : undefined),
    typed(data: Data | null) {
      const typed = data && (typeNext(resultOf(data)).data as Data);
      return typed && list !== undefined ? (typed[list] as Data[])[0] : typed;
    },
  };
}

/** Refuses a field that none of these sites' tables has. */
export async function checkFields(sites: readonly Site[], { fields = [], when = [] }: Selection): Promise<void> {
  const [known, roles] = [new Set<string>(), new Set<string>()];
  for (const site of sites)
    for (const { wrapper } of await site.tables()) {
      for (const { name } of rowFieldsOf(wrapper)) known.add(name);
      for (const [role, column] of Object.entries(rolesOf(wrapper))) if (column) roles.add(role);
    }
  const changed = when.map(parseCondition).flatMap((each) => (each.kind === 'changed' && each.fields) || []);
  const unknown =
    fields.find((name) => !known.has(name)) ??
    changed.find((name) => !known.has(name.split('.')[0]) && !roles.has(name));
  if (unknown !== undefined)
    throw new OperationError(
      'not-found',
      `No table has a field ${unknown}. Choose from ${[...known].join(', ')}.`,
      fields.includes(unknown) ? 'fields' : 'when',
    );
}

export async function* selected(
  site: Site,
  runs: readonly number[],
  changes: AsyncIterable<Change>,
  { fields, when = [], typed }: Selection,
): AsyncGenerator<Change> {
  const conditions = when.map(parseCondition);
  if (conditions.some(({ kind }) => kind === 'undercut'))
    throw new OperationError(
      'invalid-request',
      'A diff is of one shop at a time. To see undercuts, compare shops or watch them.',
      'when',
    );
  const readers = new Map<string, Awaited<ReturnType<typeof readersOf>>>();
  async function* passed(batch: readonly Change[]) {
    const { table } = batch[0];
    const reader = readers.get(table) ?? (await readersOf(site, runs, table));
    readers.set(table, reader);
    const cells = batch.map((change) => ({
      before: reader.cells(change.before),
      after: reader.cells(change.after),
      fields: change.fields,
    }));
    const met = await conditionsMet(conditions, cells, reader.roles);
    for (const [nth, change] of batch.entries()) {
      if (conditions.length > 0 && (change.inDoubt || met[nth].length === 0)) continue;
      yield typed ? { ...change, before: reader.typed(change.before), after: reader.typed(change.after) } : change;
    }
  }
  let batch: Change[] = [];
  for await (const whole of changes) {
    const change = { ...whole, fields: whole.fields.filter((name) => fields?.includes(name) ?? true) };
    if (change.change === 'changed' && change.fields.length === 0) continue;
    if (batch.length >= BATCH || (batch.length > 0 && batch[0].table !== change.table)) {
      yield* passed(batch);
      batch = [];
    }
    if (typed || conditions.length > 0) batch.push(change);
    else yield change;
  }
  if (batch.length > 0) yield* passed(batch);
}
