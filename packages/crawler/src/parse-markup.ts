// The slow and obvious reader of links: a browser's parser. scan-markup.ts is its fast twin.
import { TokenizerError, TokenKind, type Tokens, tokenize } from '@ternary/tokenizer';
import { CrawlerError } from './errors.js';
import { type Markup, readTag } from './markup.js';

const INERT_ELEMENTS = new Set(['noscript', 'template', 'svg']);

/** Throws a `CrawlerError` when the page cannot be parsed. */
export function parsePage(input: string | Uint8Array, contentType: string | undefined): Tokens {
  try {
    // The fetcher has applied the caller's size limit, which the tokenizer's own must not undercut.
    return tokenize(input, { contentType, maxBytes: input.length + 1 });
  } catch (cause) {
    if (!(cause instanceof TokenizerError)) throw cause;
    throw new CrawlerError(cause.code === 'not-markup' ? 'not-a-page' : 'unreadable', cause.message, { cause });
  }
}

export function parseMarkup(text: string, contentType?: string): Markup {
  const tokens = parsePage(text, contentType);
  const markup: Markup = { references: [], nofollowFor: [] };
  let inertUntil = -1;
  for (let i = 0; i < tokens.length; i++) {
    if (tokens.kinds[i] !== TokenKind.Open) continue;
    const name = tokens.name(i);
    if (INERT_ELEMENTS.has(name)) inertUntil = Math.max(inertUntil, tokens.ends[i]);
    const label = () => {
      const opens = (at: number, name: string) => tokens.kinds[at] === TokenKind.Open && tokens.name(at) === name;
      const hasIcon = (opens(i + 1, 'i') || opens(i + 1, 'span')) && tokens.ends[i + 1] === i + 2;
      const at = hasIcon ? i + 3 : i + 1;
      return tokens.text(opens(at, 'span') ? at + 1 : at);
    };
    readTag(markup, { name, attribute: (key) => tokens.attribute(i, key), label }, i < inertUntil);
  }
  return markup;
}
