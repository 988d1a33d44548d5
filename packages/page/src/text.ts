// The text of a stretch of a page, as its reader sees it.
import { isBlock, readText, TokenKind, type Tokens } from '@ternary/tokenizer';
import { followsAmount } from './amount-seam.js';
import { jointOf } from './split-numbers.js';
import { visibilityOf } from './visibility.js';

export interface TextOptions {
  /** Further elements to pass over. */
  readonly without?: (element: number) => boolean;
}

/** Whether a text says anything: bullets, arrows and punctuation alone do not. */
export function hasWord(text: string): boolean {
  return /[A-Za-z0-9]/.test(text) || /[\p{L}\p{N}\p{Sc}%★☆✓✔✗✘]/u.test(text);
}

function read(tokens: Tokens, from: number, last: number, aloud: boolean, without: TextOptions['without']) {
  const { kinds, ends } = tokens;
  let [text, space, previous, hasSpoken, line] = ['', false, -1, false, ''];
  for (let at = from; at <= last; at++) {
    if (tokens.hasSpaceBefore(at)) space = true;
    if (kinds[at] === TokenKind.Text) {
      const next = tokens.text(at);
      if (previous >= 0 && !space) space = followsAmount(tokens, line, previous, at);
      const joint =
        previous < 0
          ? ''
          : space
            ? ' '
            : /\d/.test(tokens.text(previous).slice(-1))
              ? jointOf(tokens, previous, at)
              : '';
      text += joint + next;
      line = line ? line + joint + next : next;
      [space, previous] = [false, at];
      continue;
    }
    // An empty element has no text to hide, and most that are asked about would be icons.
    if (at > from && ends[at] > at + 1) {
      const visibility = visibilityOf(tokens, at);
      hasSpoken ||= visibility === 'screen-reader';
      const isRead = visibility === 'shown' || visibility === 'collapsed' || (aloud && visibility === 'screen-reader');
      if (!isRead || without?.(at)) {
        at = ends[at];
        continue;
      }
    }
    const name = tokens.name(at);
    if (isBlock(name) || name === 'text') [space, line] = [true, ''];
  }
  return { text, hasSpoken };
}

/**
 * The text of the tokens `from` to `to`, both included; by default of the element at `from`. What is unseen is passed
 * over if it starts after `from`, so it can still be read on purpose. Where nothing else is there, as beside an icon,
 * the text for screen readers is what the reader is shown.
 */
export function visibleText(
  tokens: Tokens,
  from: number,
  to: number = tokens.ends[from],
  options: TextOptions = {},
): string {
  if (tokens.syntax !== 'html') return readText(tokens, from, to);
  const [first, last] = [Math.max(from, 0), Math.min(to, tokens.length - 1)];
  const { text, hasSpoken } = read(tokens, first, last, false, options.without);
  return hasSpoken && !/[\p{L}\p{N}]/u.test(text) ? read(tokens, first, last, true, options.without).text : text;
}
