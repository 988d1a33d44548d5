// `--typed`: holds back a table's first results, decides its columns on them, and lets the rest stream through.
import { type ExportField, type TableTyping, typeTable } from '@ternary/export';
import { LOOK_AHEAD } from '@ternary/export/internal';
import type { Extraction, Placement, Scrape, Table } from '@ternary/pipeline';
import type { Result, Wrapper } from '@ternary/wrapper';
import type { FlatTable } from './output/flat.js';
import { withFlagNames } from './terminal/flag-names.js';
import { about, count } from './terminal/messages.js';
import type { TypedFlags } from './typed-flags.js';

/** Takes items until `isEnough`, and gives them, and then the whole stream over again. */
async function lookAhead<T>(stream: AsyncGenerator<T>, isEnough: (item: T) => boolean) {
  const first: T[] = [];
  for (let next = await stream.next(); !next.done; next = await stream.next()) {
    first.push(next.value);
    if (isEnough(next.value)) break;
  }
  async function* all(): AsyncGenerator<T> {
    yield* first.splice(0);
    yield* stream;
  }
  return { first, all: all() };
}

/** The typing of one run. Without `--typed`, everything passes through it untouched. */
export class Typist {
  readonly #flags: TypedFlags;
  readonly #doubts = new Map<string, { first: string; pages: number }>();

  constructor(flags: TypedFlags) {
    this.#flags = flags;
  }

  async extractions(
    wrapper: Wrapper,
    extractions: AsyncGenerator<Extraction>,
  ): Promise<{ fields: readonly ExportField[]; extractions: AsyncGenerator<Extraction> }> {
    if (!this.#flags.typed) return { fields: wrapper.fields, extractions };
    let seen = 0;
    const { first, all } = await lookAhead(extractions, () => ++seen >= LOOK_AHEAD);
    const { fields, type } = this.decide(wrapper, first);
    async function* typed(): AsyncGenerator<Extraction> {
      for await (const each of all) yield { ...each, result: type(each.result) };
    }
    return { fields, extractions: typed() };
  }

  /** One CSV header serves all the tables, so all are decided before the first row. */
  async scrape(
    scraped: Pick<Scrape, 'tables' | 'placements'>,
  ): Promise<{ tables: readonly FlatTable[]; type(placement: Placement): Placement }> {
    const decided = new Map<Table | null, { table: FlatTable; type(result: Result): Result }>();
    for (const table of this.#flags.typed ? scraped.tables : []) {
      let seen = 0;
      const { first } = await lookAhead(scraped.placements(table.name), () => ++seen >= LOOK_AHEAD);
      const { fields, type } = this.decide(table.wrapper, first, `${table.name}.`);
      decided.set(table, { table: { ...table, fields }, type });
    }
    return {
      tables: scraped.tables.map((table) => decided.get(table)?.table ?? table),
      type(placement) {
        const typing = decided.get(placement.table);
        return typing ? { ...placement, table: typing.table, result: typing.type(placement.result) } : placement;
      },
    };
  }

  /** A line for each field and kind of doubt, since a flat format has no place for warnings. */
  warnings(): string[] {
    return [...this.#doubts.values()].map(({ first, pages }) =>
      pages > 1 ? `${first} (and ${count(pages - 1, 'more page')})` : first,
    );
  }

  /** Decides a table's columns on its first results. `prefix` tells its doubts from those of other tables. */
  decide(wrapper: Wrapper, first: readonly { result: Result; lang?: string }[], prefix = ''): TableTyping {
    const { fields, type } = typeTable(wrapper, first, this.#flags.locale);
    return {
      fields,
      type: (result) => this.#noted(result, type(result), prefix),
      typeAgain: (result) => this.#noted(result, type(result), undefined),
    };
  }

  #noted(result: Result, typed: Result, prefix: string | undefined): Result {
    const added = typed.warnings
      .slice(result.warnings.length)
      .map((each) => ({ ...each, message: withFlagNames(each.message) }));
    for (const { field, code, message } of prefix === undefined ? [] : added) {
      const key = `${code} ${prefix}${field}`;
      const { first, pages } = this.#doubts.get(key) ?? {
        first: about(result.source, `${field}: ${message}`),
        pages: 0,
      };
      this.#doubts.set(key, { first, pages: pages + 1 });
    }
    return { ...typed, warnings: [...result.warnings, ...added] };
  }
}
