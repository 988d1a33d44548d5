// `--typed`: holds back a table's first results, decides its columns on them, and lets the rest stream through.

import { type ExportField, type SiteTablesOptions, type TableTyping, typeTable, untypedTable } from '@ternary/export';
import { LOOK_AHEAD } from '@ternary/export/internal';
import type { Extraction } from '@ternary/pipeline';
import type { Result, Wrapper } from '@ternary/wrapper';
import { about, count } from './terminal/messages.js';
import { worded } from './terminal/option-flags.js';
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

/** The typing of one run. Without `--typed`, only JSON's own numbers and booleans are typed. */
export class ResultTyper {
  readonly #flags: TypedFlags;
  readonly #doubts = new Map<string, { first: string; pages: number }>();

  constructor(flags: TypedFlags) {
    this.#flags = flags;
  }

  async extractions(
    wrapper: Wrapper,
    extractions: AsyncGenerator<Extraction>,
  ): Promise<{ fields: readonly ExportField[]; extractions: AsyncGenerator<Extraction> }> {
    let seen = 0;
    const ahead = this.#flags.typed ? await lookAhead(extractions, () => ++seen >= LOOK_AHEAD) : undefined;
    const { fields, type } = ahead ? this.#decide(wrapper, ahead.first) : untypedTable(wrapper);
    async function* typed(): AsyncGenerator<Extraction> {
      for await (const each of ahead?.all ?? extractions) yield { ...each, result: type(each.result, each.lang) };
    }
    return { fields, extractions: typed() };
  }

  /** For stored tables. Undefined without `--typed`. */
  get typing(): SiteTablesOptions['typing'] {
    return this.#flags.typed ? ({ name, wrapper }, first) => this.#decide(wrapper, first, `${name}.`) : undefined;
  }

  /** A line for each field and kind of doubt, since a flat format has no place for warnings. */
  warnings(): string[] {
    return [...this.#doubts.values()].map(({ first, pages }) =>
      pages > 1 ? `${first} (and ${count(pages - 1, 'more page')})` : first,
    );
  }

  /** Decides a table's columns on its first results. `prefix` tells its doubts from those of other tables. */
  #decide(wrapper: Wrapper, first: readonly { result: Result; lang?: string }[], prefix = ''): TableTyping {
    const { fields, type } = typeTable(wrapper, first, this.#flags.locale);
    return {
      fields,
      type: (result, lang) => this.#noted(result, type(result, lang), prefix),
      typeAgain: (result, lang) => this.#noted(result, type(result, lang), undefined),
    };
  }

  #noted(result: Result, typed: Result, prefix: string | undefined): Result {
    for (const warning of prefix === undefined ? [] : typed.warnings.slice(result.warnings.length)) {
      const { field, code } = warning;
      const key = `${code} ${prefix}${field}`;
      const { first, pages } = this.#doubts.get(key) ?? {
        first: about(result.source, `${field}: ${worded(warning)}`),
        pages: 0,
      };
      this.#doubts.set(key, { first, pages: pages + 1 });
    }
    return typed;
  }
}
