import { TokenKind, type Tokens } from '@ternary/tokenizer';
import { byPage } from '../memo.js';

export interface MetaTag {
  readonly at: number;
  /** Its `property`, `name` or `itemprop`, as written: `og:title`, `citation_author`. */
  readonly key: string;
  readonly content: string;
}

/** A page's `meta` elements that have a key and content, OpenGraph's among them, in its order. */
export const metaTagsOf: (tokens: Tokens) => readonly MetaTag[] = byPage((tokens: Tokens) => {
  const tags: MetaTag[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (tokens.kinds[at] !== TokenKind.Open || tokens.name(at) !== 'meta') continue;
    const key = tokens.attribute(at, 'property') ?? tokens.attribute(at, 'name') ?? tokens.attribute(at, 'itemprop');
    const content = tokens.attribute(at, 'content')?.replace(/\s+/g, ' ').trim();
    if (key && content) tags.push({ at, key, content });
  }
  return tags;
});

/** The content of the first of these keys, in lower case, that the page has. */
export function metaOf(tokens: Tokens, ...keys: string[]): string | undefined {
  const tags = metaTagsOf(tokens);
  return keys.map((wanted) => tags.find(({ key }) => key.toLowerCase() === wanted)).find(Boolean)?.content;
}
