// The part of indexing that needs nothing but the page, and so can be done on any core.

import { type ContentTemplate, mainContentOf, plainTextOf, usualContentOf } from '@ternary/page';
import type { Page, PageLimits } from '@ternary/wrapper';
import { readTokens } from '../page-tokens.js';
import { headingsAmong, linksOf, type PageText, titlesOf } from './page-text.js';

export interface PageContent {
  /** Its lines are those of the main content. */
  readonly text: PageText;
  readonly headings: string[];
  readonly links: string[];
}

/** Its links are relative to `identity`. Without a page, there is nothing to index. */
export interface PageToIndex {
  readonly page?: Page;
  readonly identity: string;
  readonly template?: ContentTemplate;
}

/** The reader gives undefined for a page that cannot be read. */
export function contentReaderOf(limits: PageLimits): (input: PageToIndex) => PageContent | undefined {
  return ({ page, identity, template }) => {
    if (!page) return undefined;
    const tokens = readTokens(page, limits);
    if (tokens instanceof Error) return undefined;
    const ranges = (template && usualContentOf(tokens, template)) ?? mainContentOf(tokens, template).ranges;
    const lines = plainTextOf(tokens, ranges).split(/[\n\t]+/);
    return {
      text: { ...titlesOf(tokens), lines },
      headings: headingsAmong(tokens, lines),
      links: linksOf(tokens, identity),
    };
  };
}
