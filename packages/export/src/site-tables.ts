// A site's stored records as tables to export: typed, and joined to the pages that they link to.
import { setImmediate } from 'node:timers/promises';
import type { Result, Wrapper } from '@ternary/wrapper';
import type { Encoder, Output } from './encoder.js';
import { findJoin, type Join, type Lookup } from './join.js';
import type { ExportField, Row, Shape } from './table.js';
import { LOOK_AHEAD, type TableTyping, untypedTable } from './typing.js';

/** Pages of a list in which to look for its link. */
const JOIN_SAMPLE_PAGES = 50;
/** SQLite answers without a turn of the event loop, and Ctrl-C is heard only in one. */
const RECORDS_A_TURN = 100;

export interface SourceTable {
  readonly id: number;
  readonly name: string;
  readonly wrapper: Wrapper;
}

export interface SourceRecord {
  readonly result: Result;
  readonly lang?: string;
  readonly tableId: number | null;
}

/** A `Site` of `@ternary/store` is one. */
export interface RecordSource {
  records(query: { table: { id: number } | null; run?: number }): AsyncIterable<SourceRecord>;
  findBySource(source: string, run?: number): Promise<{ record: SourceRecord } | undefined>;
  /** How many of a table's records were kept from an earlier run. */
  keptCount?(query: { table: { id: number }; run?: number }): Promise<number>;
}

export interface SiteTablesOptions {
  /** The records as they were after this run. */
  readonly run?: number;
  /** Without it, values stay text, unless JSON states their type. */
  typing?(table: SourceTable, first: readonly SourceRecord[]): TableTyping;
  onJoin?(table: string, join: Join): void;
}

export interface ExportTable {
  /** Null for the pages that fit no table. */
  readonly name: string | null;
  readonly fields: readonly ExportField[];
  /** Whether some rows were kept from an earlier run. */
  readonly hasKept?: boolean;
  rows(): AsyncGenerator<Row>;
}

const asItIs = (result: Result) => result;

async function firstOf<T>(items: AsyncIterable<T>, most: number): Promise<T[]> {
  const first: T[] = [];
  for await (const item of items) if (first.push(item) >= most) break;
  return first;
}

export class SiteTables {
  readonly #site: RecordSource;
  readonly #tables: readonly SourceTable[];
  readonly #options: SiteTablesOptions;
  readonly #typings = new Map<SourceTable, TableTyping>();

  constructor(site: RecordSource, tables: readonly SourceTable[], options: SiteTablesOptions = {}) {
    this.#site = site;
    this.#tables = tables;
    this.#options = options;
  }

  unmatched(): ExportTable {
    return { name: null, fields: [], rows: () => this.#rows(null, asItIs) };
  }

  /** Each of `chosen`. With `join`, one that has a list of links to another table's pages is joined to those. */
  async select(chosen: readonly SourceTable[], { join = false }: { join?: boolean } = {}): Promise<ExportTable[]> {
    const tables: ExportTable[] = [];
    for (const table of chosen) tables.push((join && (await this.#joined(table))) || (await this.#plain(table)));
    return tables;
  }

  async #plain(table: SourceTable): Promise<ExportTable> {
    const { fields, type } = await this.#typing(table);
    const kept = (await this.#site.keptCount?.({ table, run: this.#options.run })) ?? 0;
    return { name: table.name, fields, hasKept: kept > 0, rows: () => this.#rows(table, type) };
  }

  /** Undefined when the table has no list that links to another table's pages. */
  async #joined(table: SourceTable): Promise<ExportTable | undefined> {
    const { name, fields, hasKept, rows } = await this.#plain(table);
    const sample = await firstOf(this.#rows(table, asItIs), JOIN_SAMPLE_PAGES);
    const join = await findJoin(fields, sample, this.#lookupFrom(table));
    if (!join) return undefined;
    this.#options.onJoin?.(table.name, join);
    return {
      name,
      fields: join.fields,
      hasKept,
      async *rows() {
        for await (const row of rows()) yield join.apply(row);
      },
    };
  }

  #lookupFrom(own: SourceTable): Lookup {
    const plain = new Map<SourceTable, ExportTable>();
    return async (address) => {
      const record = (await this.#site.findBySource(address, this.#options.run))?.record;
      const table = this.#tables.find(({ id }) => id === record?.tableId);
      if (!record || !table || table === own) return undefined;
      const { fields, type, typeAgain = type } = await this.#typing(table);
      const { hasKept } = plain.get(table) ?? (plain.set(table, await this.#plain(table)).get(table) as ExportTable);
      return { table: table.name, fields, hasKept, result: typeAgain(record.result, record.lang) };
    };
  }

  async *#rows(table: SourceTable | null, type: TableTyping['type']): AsyncGenerator<Row> {
    let read = 0;
    for await (const { result, lang } of this.#records(table)) {
      if (++read % RECORDS_A_TURN === 0) await setImmediate();
      yield type(result, lang);
    }
  }

  #records(table: SourceTable | null) {
    return this.#site.records({ table, run: this.#options.run });
  }

  async #typing(table: SourceTable): Promise<TableTyping> {
    const decide = this.#options.typing;
    const typing =
      this.#typings.get(table) ??
      (decide ? decide(table, await firstOf(this.#records(table), LOOK_AHEAD)) : untypedTable(table.wrapper));
    this.#typings.set(table, typing);
    return typing;
  }
}

/** Tables as one output. Where there are several, each row names its own. */
export async function* encodeTables(
  tables: readonly ExportTable[],
  encoderFor: (shapes: readonly Shape[]) => Promise<Encoder>,
): AsyncGenerator<Output> {
  const isShared = tables.length > 1;
  const encoder = await encoderFor(
    tables.flatMap(({ name, fields, hasKept }) =>
      name === null ? [] : { name, fields, hasKept, table: isShared ? name : undefined },
    ),
  );
  for (const table of tables) {
    for await (const row of table.rows()) yield encoder.row(isShared ? { table: table.name, ...row } : row);
  }
  yield encoder.end();
}
