import type { TokenizerErrorCode } from '@ternary/tokenizer';
import { extract, type PageLimits, type Result, type Wrapper } from '@ternary/wrapper';
import { type Arrivals, type Progress, unmatchedResult } from './arrival.js';
import { languageOf } from './language.js';

export interface ExtractOptions extends PageLimits {
  /** A field with less confidence than this, from 0 to 1, is left empty, with a warning. */
  minConfidence?: number;
  onProgress?(progress: Progress): void;
}

export interface Extraction {
  result: Result;
  /** False when there was no page to look at, as opposed to a page of another kind. */
  readable: boolean;
  /** The language that the page declares. */
  lang?: string;
}

/** The warnings by which `extract` says that it could not tokenize a page. */
const UNREADABLE_CODES = new Set<string>([
  'not-markup',
  'page-too-large',
  'too-deep',
  'malformed-xml',
] satisfies TokenizerErrorCode[]);

/** Exactly one result for each arrival, in order, with one page in memory at a time. */
export async function* extractPages(
  wrapper: Wrapper,
  arrivals: Arrivals,
  { onProgress, maxBytes, maxDepth, minConfidence }: ExtractOptions = {},
): AsyncGenerator<Extraction> {
  let done = 0;
  for await (const arrival of arrivals) {
    done++;
    if (arrival.type !== 'page') {
      const result = unmatchedResult(arrival.source, arrival.reason, arrival.message, wrapper.fields);
      yield { result, readable: false };
      continue;
    }
    const result = extract(wrapper, arrival.page, { maxBytes, maxDepth, minConfidence });
    onProgress?.({ stage: 'extract', done, total: done + (arrival.queued ?? 0) });
    yield {
      result,
      readable: !result.warnings.some(({ code }) => UNREADABLE_CODES.has(code)),
      lang: languageOf(arrival.page.content),
    };
  }
}
