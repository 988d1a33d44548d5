// A page's texts in order, and the spans of them that could be one value.
import { hasWord, isPrompt, visibilityOf, visibleText } from '@ternary/page';
import { byObject, byString, hashed, isApart, isTextless } from '@ternary/page/internal';
import { isBlock, TokenKind, type Tokens } from '@ternary/tokenizer';

/** Texts past this many are not looked at: what a page is about comes before them. */
const MAX_TEXTS = 20_000;
/** A span of more texts is a part of the page, and no value. */
export const MAX_SPAN_TEXTS = 60;

export const Seen = { Shown: 0, Collapsed: 1, Spoken: 2, Hidden: 3 } as const;
const SEEN = {
  shown: Seen.Shown,
  collapsed: Seen.Collapsed,
  'screen-reader': Seen.Spoken,
  repeated: Seen.Hidden,
  hidden: Seen.Hidden,
};

/** The texts `first` to `last`, both included, by their numbers. */
export interface Span {
  readonly first: number;
  readonly last: number;
  /** The innermost element around them. */
  readonly holder: number;
  /** The outermost that has no other text, or -1. */
  readonly outer: number;
}

const hashOfClasses = byObject((classes: readonly string[]) => hashed(0, classes[0]?.replace(/\d+/g, '') ?? ''));

export class Texts {
  readonly tokens: Tokens;
  /** These four have an entry for each text: its token, the number of its line, how it is seen, and the characters before it. */
  readonly at: number[] = [];
  readonly lines: number[] = [];
  readonly seen: number[] = [];
  readonly offsets: number[] = [0];
  /** For each token, the number of the next text. */
  readonly next: Int32Array;
  /** For each element, a hash of the tags and classes down to it, and one of the tags alone. Like items share them, and so do the pages of a template. */
  readonly paths: Int32Array;
  readonly tagPaths: Int32Array;
  /** The open tokens of the content. */
  readonly elements: number[] = [];
  readonly #tagOf = byString((name) => ({
    hash: hashed(0, name),
    breaks: isBlock(name) || name === 'option',
    elements: [] as number[],
  }));
  readonly #written = new Map<number, string>();

  constructor(tokens: Tokens) {
    const { kinds, ends, parents, length } = tokens;
    this.tokens = tokens;
    this.next = new Int32Array(length + 1);
    this.paths = new Int32Array(length);
    this.tagPaths = new Int32Array(length);
    const seenAt = new Uint8Array(length);
    const isXml = tokens.syntax === 'xml';
    let line = 0;
    for (let at = 0; at < length; at++) {
      this.next[at] = this.at.length;
      const parent = parents[at];
      if (kinds[at] === TokenKind.Text) {
        const text = tokens.text(at);
        if (!hasWord(text) || this.at.length >= MAX_TEXTS) continue;
        this.offsets.push(this.offsets[this.at.length] + text.length);
        this.at.push(at);
        this.lines.push(line);
        this.seen.push(seenAt[parent] ?? Seen.Shown);
        continue;
      }
      const name = tokens.name(at);
      const tag = this.#tagOf(name);
      if (tag.breaks || isXml) line++;
      if (kinds[at] === TokenKind.Close) continue;
      if (
        name === 'option' ? isPrompt(tokens, at) : name === 'noscript' || (name !== 'select' && isTextless(tokens, at))
      ) {
        this.next.fill(this.at.length, at, ends[at] + 1);
        at = ends[at];
        continue;
      }
      const own = name === 'body' || name === 'html' ? undefined : tokens.classes(at);
      this.tagPaths[at] = Math.imul(this.tagPaths[parent] ?? 0, 31) + tag.hash;
      this.paths[at] = Math.imul(this.paths[parent] ?? 0, 31) + tag.hash + (own ? hashOfClasses(own) : 0);
      seenAt[at] = Math.max(seenAt[parent] ?? 0, ends[at] > at + 1 && own ? SEEN[visibilityOf(tokens, at)] : 0);
      this.elements.push(at);
      tag.elements.push(at);
    }
    this.next[length] = this.at.length;
  }

  get length(): number {
    return this.at.length;
  }

  /** The nth text, or an empty one where there is none. */
  text(nth: number): string {
    return nth >= 0 && nth < this.at.length ? this.tokens.text(this.at[nth]) : '';
  }

  /** Whether the page may have more texts than these. */
  get isCutShort(): boolean {
    return this.at.length >= MAX_TEXTS;
  }

  /** Those of `elements` that have one of some tags, in order. */
  tagged(...names: string[]): number[] {
    return ([] as number[]).concat(...names.map((name) => this.#tagOf(name).elements)).sort((a, b) => a - b);
  }

  countIn(element: number): number {
    return this.next[this.tokens.ends[element]] - this.next[element];
  }

  sizeOf({ first, last }: Pick<Span, 'first' | 'last'>): number {
    return this.offsets[last + 1] - this.offsets[first];
  }

  /** The innermost element around two texts. */
  around(first: number, last: number): number {
    const { parents, ends } = this.tokens;
    let element = parents[this.at[first]];
    while (element > 0 && ends[element] < this.at[last]) element = parents[element];
    return Math.max(0, element);
  }

  span(first: number, last: number): Span {
    const holder = this.around(first, last);
    let outer = -1;
    for (let up = holder; up > 0 && this.countIn(up) === last - first + 1; up = this.tokens.parents[up]) outer = up;
    return { first, last, holder, outer };
  }

  spanOf(element: number): Span {
    return this.span(this.next[element], this.next[this.tokens.ends[element]] - 1);
  }

  /** The last text of the line that a text is on, within the reach of a span. */
  lineEnd(nth: number): number {
    let last = nth;
    while (this.lines[last + 1] === this.lines[nth] && last - nth < MAX_SPAN_TEXTS) last++;
    return last;
  }

  #countLines(first: number, last: number): number {
    let count = 1;
    for (let nth = first; nth < last; nth++) count += Number(this.lines[nth] !== this.lines[nth + 1]);
    return count;
  }

  /** Those that start at a text: itself, the elements that it opens, and the rest of its line. */
  spansFrom(first: number, maxSize: number, maxLines: number): Span[] {
    const [lasts, lineEnd] = [[first], this.lineEnd(first)];
    if (lineEnd > first) lasts.push(lineEnd);
    const { parents, ends } = this.tokens;
    for (let up = parents[this.at[first]]; up > 0 && this.next[up] === first; up = parents[up])
      if (!lasts.includes(this.next[ends[up]] - 1)) lasts.push(this.next[ends[up]] - 1);
    const spans: Span[] = [];
    for (const last of lasts) {
      const isSmall = last - first < MAX_SPAN_TEXTS && this.offsets[last + 1] - this.offsets[first] <= maxSize;
      if (isSmall && this.#countLines(first, last) <= maxLines) spans.push(this.span(first, last));
    }
    return spans;
  }

  /** A span as a reader sees it. */
  written({ first, last, holder, outer }: Span): string {
    const key = first * MAX_TEXTS + last;
    let text = this.#written.get(key);
    if (text === undefined) {
      const isElement = outer >= 0 && last > first;
      text = isElement ? visibleText(this.tokens, holder) : visibleText(this.tokens, this.at[first], this.at[last]);
      for (let nth = first; nth < last; nth++) {
        const pair = isApart(this.tokens, this.at[nth], this.at[nth + 1]) && [this.text(nth), this.text(nth + 1)];
        if (pair) text = text.replace(pair.join(''), () => pair.join(' '));
      }
      text = text.replace(/^[:：|·•,;–—-]\s+|\s*[|·•,([]$/g, '');
      this.#written.set(key, text);
    }
    return text;
  }
}
