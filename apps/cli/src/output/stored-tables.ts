// A site's stored records as tables to export: typed, and joined to the pages that they link to.
import { setImmediate } from 'node:timers/promises';
import { type ExportField, findJoin, type Lookup, type Row } from '@ternary/export';
import type { Site, StoredTable } from '@ternary/store';
import type { Result } from '@ternary/wrapper';
import { findBySource } from '../input/stored-page.js';
import { tell, withFlagsInWarnings } from '../terminal/messages.js';
import { LOOK_AHEAD, type TableTyping, type Typist } from '../typed.js';

/** Pages of a list in which to look for its link. */
const JOIN_SAMPLE_PAGES = 50;
/** SQLite answers without a turn of the event loop, and Ctrl-C is heard only in one. */
const RECORDS_A_TURN = 100;

export interface ExportTable {
  /** Null for the pages that fit no table. */
  readonly name: string | null;
  readonly fields: readonly ExportField[];
  rows(): AsyncGenerator<Row>;
}

const asItIs = (result: Result) => result;

async function firstOf<T>(items: AsyncIterable<T>, most: number): Promise<T[]> {
  const first: T[] = [];
  for await (const item of items) if (first.push(item) >= most) break;
  return first;
}

export class StoredTables {
  readonly #site: Site;
  readonly #tables: readonly StoredTable[];
  readonly #typist: Typist | undefined;
  readonly #run: number | undefined;
  readonly #typings = new Map<StoredTable, TableTyping>();

  constructor(site: Site, tables: readonly StoredTable[], typist: Typist | undefined, run: number | undefined) {
    this.#site = site;
    this.#tables = tables;
    this.#typist = typist;
    this.#run = run;
  }

  unmatched(): ExportTable {
    return { name: null, fields: [], rows: () => this.#rows(null, asItIs) };
  }

  async plain(table: StoredTable): Promise<ExportTable> {
    const { fields, type } = await this.#typing(table);
    return { name: table.name, fields, rows: () => this.#rows(table, type) };
  }

  /** Undefined when the table has no list that links to another table's pages. */
  async joined(table: StoredTable): Promise<ExportTable | undefined> {
    const { name, fields, rows } = await this.plain(table);
    const sample = await firstOf(this.#rows(table, asItIs), JOIN_SAMPLE_PAGES);
    const join = await findJoin(fields, sample, this.#lookupFrom(table));
    if (!join) return undefined;
    tell(`Joined ${name} to ${join.table} by ${join.link}.`);
    return {
      name,
      fields: join.fields,
      async *rows() {
        for await (const row of rows()) yield join.apply(row);
      },
    };
  }

  #lookupFrom(own: StoredTable): Lookup {
    return async (address) => {
      const record = (await findBySource(this.#site, address, this.#run))?.record;
      const table = this.#tables.find(({ id }) => id === record?.tableId);
      if (!record || !table || table === own) return undefined;
      const { fields, typeAgain } = await this.#typing(table);
      return { table: table.name, fields, result: typeAgain(record.result) };
    };
  }

  async *#rows(table: StoredTable | null, type: TableTyping['type']): AsyncGenerator<Row> {
    let read = 0;
    for await (const { result } of this.#records(table)) {
      if (++read % RECORDS_A_TURN === 0) await setImmediate();
      yield withFlagsInWarnings(type(result));
    }
  }

  #records(table: StoredTable | null) {
    return this.#site.records({ table, run: this.#run });
  }

  async #typing(table: StoredTable): Promise<TableTyping> {
    if (!this.#typist) return { fields: table.wrapper.fields, type: asItIs, typeAgain: asItIs };
    const typing =
      this.#typings.get(table) ??
      this.#typist.decide(table.wrapper, await firstOf(this.#records(table), LOOK_AHEAD), `${table.name}.`);
    this.#typings.set(table, typing);
    return typing;
  }
}
