// What `extractPages` makes of one arrival, on whichever core.
import type { TokenizerErrorCode } from '@ternary/tokenizer';
import { type ExtractOptions, extract, type Result, type Wrapper } from '@ternary/wrapper';
import { type Arrival, unmatchedResult } from './arrival.js';
import { languageOf } from './language.js';
import { type PageFile, readPageFile } from './page-file.js';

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
  'malformed-json',
] satisfies TokenizerErrorCode[]);

export function extractorOf({
  wrapper,
  options,
}: {
  wrapper: Wrapper;
  options: ExtractOptions;
}): (given: Arrival | PageFile) => Extraction {
  return (given) => {
    const arrival = given.type === 'file' ? readPageFile(given) : given;
    if (arrival.type !== 'page')
      return {
        result: unmatchedResult(arrival.source, arrival.reason, arrival.message, wrapper.fields, arrival.option),
        readable: false,
      };
    const result = extract(wrapper, arrival.page, options);
    return {
      result,
      readable: !result.warnings.some(({ code }) => UNREADABLE_CODES.has(code)),
      lang: languageOf(arrival.page.content),
    };
  };
}
