import { typeTable } from '@ternary/export';
import { type PageInput, wrapperForGivenPages } from '@ternary/wrapper';
import type { Arrival } from './arrival.js';
import type { SchemaResult } from './asking/record-types.js';
import { type SchemaSource, schemaOf } from './asking/schema.js';
import { type ExtractPagesOptions, extractPages } from './extract-pages.js';
import type { Extraction } from './extractor.js';

export interface SchemaOptions<IsTyped extends boolean> extends ExtractPagesOptions {
  /** Give numbers, money, dates and stock in place of their text. */
  readonly typed?: IsTyped;
  /** With `typed`: how to read values such as 1.234 and 03/04/2025. Default: each page's language. */
  readonly locale?: string;
}

type Pages = AsyncIterable<PageInput | Arrival> | Iterable<PageInput | Arrival>;

async function* arrivalsOf(pages: Pages): AsyncGenerator<Arrival> {
  let nth = 0;
  for await (const given of pages) {
    const [page, source] = [
      typeof given === 'string' || given instanceof Uint8Array ? { content: given } : given,
      `pages[${nth++}]`,
    ];
    yield 'content' in page ? { type: 'page', page: { ...page, source: page.source ?? page.url ?? source } } : page;
  }
}

/** Reads each page alone, and gives one result for each, in order. For a stream, give `wrapperForGivenPages` to `extractPages`. */
export async function extractBySchema<const Source extends SchemaSource, IsTyped extends boolean = false>(
  schema: Source,
  pages: Pages,
  { typed, locale, ...options }: SchemaOptions<IsTyped> = {},
): Promise<SchemaResult<Source, IsTyped>[]> {
  const wrapper = wrapperForGivenPages(schemaOf(schema));
  const all: Extraction[] = [];
  for await (const each of extractPages(wrapper, arrivalsOf(pages), options)) all.push(each);
  const type = typed ? typeTable(wrapper, all, locale).type : undefined;
  return all.map(({ result, lang }) => (type?.(result, lang) ?? result) as unknown as SchemaResult<Source, IsTyped>);
}
