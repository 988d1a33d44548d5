import { baseUrl, TokenizerError, TokenKind, type Tokens, tokenize } from '@ternary/tokenizer';
import { CrawlerError } from './errors.js';
import type { FetchedPage } from './fetcher.js';

export interface PageLinks {
  /** What the references are relative to. */
  readonly base: string;
  /** As written, in document order, each once. */
  readonly references: ReadonlySet<string>;
}

/** These run or embed something; they are not addresses. */
const NO_ADDRESS = /^\s*(?:#|(?:javascript|data|blob|about):)/i;

/** Throws a `CrawlerError` when the page cannot be parsed. */
export function findLinks(page: FetchedPage): PageLinks {
  const tokens = parse(page);
  const references = new Set<string>();
  for (let i = 0; i < tokens.length; i++) {
    const reference = tokens.kinds[i] === TokenKind.Open ? referenceAt(tokens, i) : undefined;
    if (reference !== undefined && !NO_ADDRESS.test(reference)) references.add(reference);
  }
  return { base: baseUrl(tokens, page.url) ?? page.url, references };
}

function referenceAt(tokens: Tokens, i: number): string | undefined {
  switch (tokens.name(i)) {
    case 'a':
    case 'area':
      return tokens.attribute(i, 'href');
    case 'frame':
      return tokens.attribute(i, 'src');
    case 'link':
      return /(^|\s)next(\s|$)/i.test(tokens.attribute(i, 'rel') ?? '') ? tokens.attribute(i, 'href') : undefined;
    default:
      return undefined;
  }
}

function parse(page: FetchedPage): Tokens {
  try {
    // The fetcher has applied the caller's size limit, which the tokenizer's own must not undercut.
    return tokenize(page.body, { contentType: page.contentType, granularity: 'tags', maxBytes: page.body.length });
  } catch (cause) {
    if (!(cause instanceof TokenizerError)) throw cause;
    throw new CrawlerError(cause.code === 'not-markup' ? 'not-a-page' : 'unreadable', cause.message, { cause });
  }
}
