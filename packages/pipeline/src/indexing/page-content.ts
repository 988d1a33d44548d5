// The part of indexing that needs nothing but the page, and so can be done on any core.

import type { Page, PageLimits } from '@ternary/wrapper';
import { readTokens } from '../page-tokens.js';
import { linksOf, type PageText, pageTextOf } from './page-text.js';

export interface PageContent {
  readonly text: PageText;
  readonly links: string[];
}

/** Its links are relative to `identity`. Without a page, there is nothing to index. */
export interface PageToIndex {
  readonly page?: Page;
  readonly identity: string;
}

/** The reader gives undefined for a page that cannot be read. */
export function contentReaderOf(limits: PageLimits): (input: PageToIndex) => PageContent | undefined {
  return ({ page, identity }) => {
    if (!page) return undefined;
    const tokens = readTokens(page, limits);
    return tokens instanceof Error ? undefined : { text: pageTextOf(tokens), links: linksOf(tokens, identity) };
  };
}
