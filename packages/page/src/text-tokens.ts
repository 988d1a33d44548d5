// Which of a page's tokens are texts to read, and which end a line.

import { isBlock, TokenKind, type Tokens } from '@ternary/tokenizer';
import { fallbackImageIn } from './images.js';
import { isPrompt, offersChoices } from './options.js';
import { hasWord } from './text.js';

/** What these hold is never content, unlike an element that is merely hidden until a tab is clicked. */
const NOT_CONTENT = new Set(['script', 'style', 'template', 'noscript', 'svg', 'iframe', 'textarea']);
/** Further than this, a list of the whole page is the quicker way. */
const NEAR = 40;

export interface TextTokens {
  readonly texts: readonly number[];
  readonly elements: readonly number[];
  readonly breaks: readonly number[];
}

function shutsOut(tokens: Tokens, at: number): boolean {
  if (tokens.syntax !== 'html') return false;
  const name = tokens.name(at);
  if (tokens.kinds[at] === TokenKind.Close) return NOT_CONTENT.has(name);
  return name === 'select'
    ? !offersChoices(tokens, at)
    : NOT_CONTENT.has(name) || (name === 'option' && isPrompt(tokens, at));
}

/** The image of a `noscript` that a script would put beside it, where no `img` stands in for that; or -1. */
function loneImageIn(tokens: Tokens, at: number): number {
  const image = fallbackImageIn(tokens, at);
  const isStandIn = (beside: number) => beside >= 0 && /^(img|picture)$/.test(tokens.name(beside));
  return image < 0 || [at - 1, tokens.ends[at] + 1].some(isStandIn) ? -1 : image;
}

/** Whether a token is, or is in, an element from `from` on that holds no content. */
export function isShutOut(tokens: Tokens, at: number, from = 0): boolean {
  let up = at;
  while (up >= from && !shutsOut(tokens, up)) up = tokens.parents[up];
  return up >= from;
}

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
      const image = loneImageIn(tokens, at);
      if (image >= 0) elements.push(image);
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
    if (isOfKind(tokens, at) && !isShutOut(tokens, at)) return at;
  }
  return undefined;
}
