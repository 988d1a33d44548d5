// Building and compiling a query costs Kysely more than running it costs SQLite, which tells in a crawl's inner loop.
import { type Compilable, type CompiledQuery, PostgresIntrospector, sql } from 'kysely';
import type { Db } from './schema.js';

type Value = string | number | null | Uint8Array;
type Values = Value | readonly Values[] | { readonly [name: string]: Values };

/** Rows in one statement. Each size is a statement for SQLite to prepare and keep; each statement a round trip to a server. */
const BATCH = { embedded: 16, server: 2048 };
/** A query with more values is compiled each time, since one for every length would fill the memory. */
const MAX_KEPT_VALUES = 512;

/** Stands for the value at one position while a query is compiled. */
class Slot {
  readonly position: number;

  constructor(position: number) {
    this.position = position;
  }
}

function isValue(values: Values): values is Value {
  return values === null || typeof values !== 'object' || values instanceof Uint8Array;
}

function flatten(values: Values, into: Value[]): Value[] {
  if (isValue(values)) into.push(values);
  else for (const each of Object.values(values)) flatten(each, into);
  return into;
}

function withSlots(values: Values, next: () => Slot): unknown {
  if (isValue(values)) return next();
  if (Array.isArray(values)) return values.map((each) => withSlots(each, next));
  return Object.fromEntries(Object.entries(values).map(([name, each]) => [name, withSlots(each, next)]));
}

/** A query whose caller is not told how many rows it changed. */
type Uncounted<Row = unknown> = CompiledQuery<Row> & { readonly isUncounted?: true };

async function rowsOf<Row>(db: Db, query: CompiledQuery<Row>): Promise<Row[]> {
  const uncounted: Uncounted<Row> = { ...query, isUncounted: true };
  return (await db.executeQuery<Row>(uncounted)).rows;
}

/** Whether nobody looks at its answer: it is an insert, or a prepared update or delete, and returns no rows. */
export function isBlind({ query, isUncounted }: Uncounted): boolean {
  if (query.kind === 'InsertQueryNode') return !query.returning;
  return (query.kind === 'UpdateQueryNode' || query.kind === 'DeleteQueryNode') && !query.returning && !!isUncounted;
}

export function isServer(db: Db): boolean {
  return db.introspection instanceof PostgresIntrospector;
}

/**
 * A query that is compiled once for each dialect and number of values. `build` must only place its values, never
 * look at them, and calls may differ only in the length of one list.
 */
export function prepared<Given extends Values, Row>(
  build: (db: Db, values: Given) => Compilable<Row>,
): (db: Db, values: Given) => Promise<Row[]> {
  const byDialect = new WeakMap<object, Map<number, CompiledQuery<Row>>>();
  return async (db, values) => {
    // Of what a connection and its transactions share in public, only this tells their dialect.
    const dialect = db.introspection.constructor;
    const queries = byDialect.get(dialect) ?? new Map<number, CompiledQuery<Row>>();
    const flat = flatten(values, []);
    if (flat.length > MAX_KEPT_VALUES) return rowsOf(db, build(db, values).compile());
    let query = queries.get(flat.length);
    if (!query) {
      let position = 0;
      query = build(db, withSlots(values, () => new Slot(position++)) as Given).compile();
      byDialect.set(dialect, queries.set(flat.length, query));
    }
    const parameters = query.parameters.map((each) => (each instanceof Slot ? flat[each.position] : each));
    return rowsOf(db, { ...query, parameters });
  };
}

/** Runs a prepared query on any number of items, a batch at a time, and gives the rows of all. */
export async function inBatches<Item, Row>(
  db: Db,
  items: readonly Item[],
  query: (batch: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const size = isServer(db) ? BATCH.server : BATCH.embedded;
  const rows: Row[] = [];
  for (let i = 0; i < items.length; i += size) rows.push(...(await query(items.slice(i, i + size))));
  return rows;
}

/** For `doUpdateSet`: these columns take the values of the row that could not be inserted. */
export function fromExcluded<Name extends string>(names: readonly Name[]): Record<Name, never> {
  return Object.fromEntries(names.map((name) => [name, sql.ref(`excluded.${name}`)])) as Record<Name, never>;
}
