import { Flag } from './columns.js';
import type { Page } from './page.js';
import { TokenKind, type Tokens } from './tokens.js';

/**
 * The text of tokens `from` to `to`, both included, as a reader sees it. Hidden elements that start after `from` are
 * skipped, so a hidden element can still be read on purpose. `tokens` must come from `tokenize`.
 */
export function readText(tokens: Tokens, from: number, to: number = tokens.ends[from]): string {
  const { kinds, ends, flags } = tokens as Page;
  const last = Math.min(to, tokens.length - 1);
  let text = '';
  let space = false;
  for (let i = Math.max(from, 0); i <= last; i++) {
    if (flags[i] & Flag.SpaceBefore) space = true;
    if (kinds[i] === TokenKind.Text) {
      text += space && text !== '' ? ` ${tokens.text(i)}` : tokens.text(i);
      space = false;
    } else if (flags[i] & Flag.Hidden && i > from) {
      i = ends[i];
    } else if (flags[i] & Flag.Separates) {
      space = true;
    }
  }
  return text;
}
