import { Flag } from './columns.js';
import type { Page } from './page.js';
import { TokenKind, type Tokens } from './tokens.js';

/** Raised after a digit, these are kept apart from it: `$24<sup>95</sup>` is not $2495. */
const CENTS = /^\d\d(?!\d)/;

/**
 * The text of tokens `from` to `to`, both included, as a reader sees it. Hidden elements that start after `from` are
 * skipped, so a hidden element can still be read on purpose. `tokens` must come from `tokenize`.
 */
export function readText(tokens: Tokens, from: number, to: number = tokens.ends[from]): string {
  const { kinds, ends, flags } = tokens as Page;
  const last = Math.min(to, tokens.length - 1);
  let text = '';
  let space = false;
  let raised = false;
  let previous = '';
  for (let i = Math.max(from, 0); i <= last; i++) {
    if (flags[i] & Flag.SpaceBefore) space = true;
    if (kinds[i] === TokenKind.Text) {
      const next = tokens.text(i);
      if (raised && CENTS.test(next) && /\d/.test(previous.slice(-1))) space = true;
      text += space && text !== '' ? ` ${next}` : next;
      previous = next;
      space = raised = false;
    } else if (flags[i] & Flag.Hidden && i > from) {
      i = ends[i];
    } else if (flags[i] & Flag.Separates) {
      space = true;
    } else if (tokens.name(i) === 'sup') {
      raised = kinds[i] === TokenKind.Open;
    }
  }
  return text;
}
