// Which of a page's tokens are texts to read, and which end a line.
import { isBlock, TokenKind, type Tokens } from '@ternary/tokenizer';
import { hasWord } from './text.js';

/** What these hold is never content, unlike an element that is merely hidden until a tab is clicked. */
const NOT_CONTENT = new Set(['script', 'style', 'template', 'noscript', 'svg', 'iframe', 'select', 'textarea']);
/** Further than this, a list of the whole page is the quicker way. */
const NEAR = 40;

export interface TextTokens {
  readonly texts: readonly number[];
  readonly elements: readonly number[];
  readonly breaks: readonly number[];
}

const shutsOut = (tokens: Tokens, at: number) => tokens.syntax === 'html' && NOT_CONTENT.has(tokens.name(at));

export function isWordedText(tokens: Tokens, at: number): boolean {
  return tokens.kinds[at] === TokenKind.Text && hasWord(tokens.text(at));
}

export function isBreak(tokens: Tokens, at: number): boolean {
  const name = tokens.name(at);
  return name !== '' && (tokens.syntax === 'xml' || isBlock(name) || name === 'title');
}

export function textTokensOf(tokens: Tokens): TextTokens {
  const [texts, elements, breaks]: number[][] = [[], [], []];
  for (let at = 0; at < tokens.length; at++) {
    if (tokens.kinds[at] === TokenKind.Text) {
      if (isWordedText(tokens, at)) texts.push(at);
    } else if (shutsOut(tokens, at)) {
      at = tokens.ends[at];
    } else {
      if (tokens.kinds[at] === TokenKind.Open) elements.push(at);
      if (isBreak(tokens, at)) breaks.push(at);
    }
  }
  return { texts, elements, breaks };
}

/** The next token of the content, from a position on in one direction, that is of a kind. Undefined if none is near. */
export function nearest(
  tokens: Tokens,
  from: number,
  step: 1 | -1,
  isOfKind: (tokens: Tokens, at: number) => boolean,
): number | undefined {
  for (let at = from + step; at >= 0 && at < tokens.length && Math.abs(at - from) <= NEAR; at += step) {
    if (!isOfKind(tokens, at)) continue;
    let up = at;
    while (up >= 0 && !shutsOut(tokens, up)) up = tokens.parents[up];
    if (up < 0) return at;
  }
  return undefined;
}
