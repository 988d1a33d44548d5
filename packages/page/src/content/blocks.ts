// A page as the runs of text that stand on lines of their own. Each is main content or not as a whole.
import { isBlock, TokenKind, type Tokens } from '@ternary/tokenizer';
import { visibilityOf } from '../visibility.js';

/** Tokens `from` to `to`, both included. */
export interface TokenRange {
  readonly from: number;
  readonly to: number;
}

/** Why a block is not on the screen: it is in a closed tab, is for browsers without scripts, or is plainly hidden. */
export const Showing = { Shown: 0, Collapsed: 1, Fallback: 2, Hidden: 3 } as const;

export interface Block extends TokenRange {
  /** The innermost element around all of its text. */
  readonly element: number;
  readonly text: string;
  /** How many of its characters are in links. */
  readonly linked: number;
  readonly links: number;
  /** How many of its characters are bold. */
  readonly bold: number;
  readonly showing: number;
}

/** Whatever text these have is not for reading. */
const TEXTLESS: ReadonlySet<string> = new Set(
  'head script style template svg select datalist textarea iframe object video audio canvas noembed annotation'.split(
    ' ',
  ),
);

/** Undefined for an element that is never content. One that is hidden may be, where a script is to show it. */
function showingOf(tokens: Tokens, at: number): number | undefined {
  if (isTextless(tokens, at)) return undefined;
  if (tokens.ends[at] <= at + 1) return Showing.Shown;
  const visibility = visibilityOf(tokens, at);
  if (visibility === 'hidden') return /^no(script|frames)$/.test(tokens.name(at)) ? Showing.Fallback : Showing.Hidden;
  return visibility === 'shown' ? Showing.Shown : visibility === 'collapsed' ? Showing.Collapsed : undefined;
}

function elementAround(tokens: Tokens, first: number, last: number): number {
  let element = tokens.parents[first];
  while (element >= 0 && tokens.ends[element] < last) element = tokens.parents[element];
  return Math.max(element, 0);
}

export function isTextless(tokens: Tokens, at: number): boolean {
  const name = tokens.name(at);
  // A declarative shadow root is a template that is shown.
  return tokens.syntax === 'html' && TEXTLESS.has(name) && (name !== 'template' || tokens.isHidden(at));
}

/** Whether two texts that touch are in neighbouring elements which a style sheet must be keeping apart: `Tea</a><a>Pots`. */
export function isApart(tokens: Tokens, before: number, after: number): boolean {
  if (tokens.kinds[before + 1] !== TokenKind.Close || tokens.kinds[after - 1] !== TokenKind.Open) return false;
  const seam = tokens.text(before).slice(-1) + tokens.text(after)[0];
  return /^[\p{Ll}\d.!?:][\p{Lu}$€£]|^\p{Ll}\d/u.test(seam);
}

export function blocksOf(tokens: Tokens): Block[] {
  const { kinds, ends } = tokens;
  const isXml = tokens.syntax === 'xml';
  const blocks: Block[] = [];
  const hidings: { end: number; showing: number }[] = [];
  let [from, first, last, text, space] = [0, -1, -1, '', false];
  let [linked, links, bold, linkEnd, boldEnd, preEnd] = [0, 0, 0, -1, -1, -1];
  const endBlock = (at: number): void => {
    if (first >= 0) {
      const showing = hidings.at(-1)?.showing ?? Showing.Shown;
      blocks.push({
        from,
        to: at - 1,
        element: elementAround(tokens, first, last),
        text,
        linked,
        links,
        bold,
        showing,
      });
      first = -1;
      text = '';
    }
    from = at + 1;
    linked = links = bold = 0;
  };
  for (let at = 0; at < tokens.length; at++) {
    space ||= tokens.hasSpaceBefore(at);
    if (kinds[at] === TokenKind.Text) {
      const piece = tokens.text(at);
      space ||= first >= 0 && at > preEnd && isApart(tokens, last, at);
      text += space && first >= 0 ? ` ${piece}` : piece;
      if (first < 0) first = at;
      if (at < linkEnd) linked += piece.length;
      if (at < boldEnd) bold += piece.length;
      last = at;
      space = false;
      continue;
    }
    const name = tokens.name(at);
    const breaks = at >= preEnd && name !== 'br' && (isXml || isBlock(name));
    if (kinds[at] === TokenKind.Close) {
      const endsHiding = hidings.at(-1)?.end === at;
      if (breaks || endsHiding) endBlock(at);
      if (endsHiding) hidings.pop();
      continue;
    }
    const showing = showingOf(tokens, at);
    if (showing === undefined || (showing !== Showing.Shown && !breaks && first >= 0)) {
      at = ends[at];
    } else if (showing !== Showing.Shown) {
      endBlock(at);
      hidings.push({ end: ends[at], showing: Math.max(showing, hidings.at(-1)?.showing ?? Showing.Shown) });
      if (name === 'pre') preEnd = ends[at];
    } else if (breaks) {
      endBlock(at);
      if (name === 'pre') preEnd = ends[at];
    } else if (name === 'br') {
      space = true;
    } else if (name === 'a' && tokens.attribute(at, 'href') !== undefined) {
      linkEnd = ends[at];
      links++;
    } else if (name === 'b' || name === 'strong') {
      boldEnd = Math.max(boldEnd, ends[at]);
    }
  }
  endBlock(tokens.length);
  return blocks;
}
