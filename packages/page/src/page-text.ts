import { TokenKind, type Tokens } from '@ternary/tokenizer';
import type { TokenMemo } from './memo.js';
import { between, countBelow, countBetween } from './sorted.js';
import { isBreak, isWordedText, nearest, type TextTokens, textTokensOf } from './text-tokens.js';

/** A page's texts and lines, and the ways between them. */
export class PageText {
  readonly tokens: Tokens;
  /** @internal What each function made by `byToken` has worked out for this page. */
  readonly memos: (TokenMemo | undefined)[] = [];
  /** Extraction from a familiar page seldom needs this, and looks around the values instead. */
  #listed: TextTokens | undefined;

  constructor(tokens: Tokens) {
    this.tokens = tokens;
  }

  /** The text tokens that are content and hold a word, ascending. */
  get texts(): readonly number[] {
    return (this.#listed ?? this.#list()).texts;
  }

  /** The open tokens that are content, ascending. */
  get elements(): readonly number[] {
    return (this.#listed ?? this.#list()).elements;
  }

  /** The tags that end a line, ascending. */
  get breaks(): readonly number[] {
    return (this.#listed ?? this.#list()).breaks;
  }

  #list(): TextTokens {
    this.#listed = textTokensOf(this.tokens);
    return this.#listed;
  }

  isText(at: number): boolean {
    return this.tokens.kinds[at] === TokenKind.Text;
  }

  /** The texts in an element; of a text, itself. */
  textsIn(at: number): number[] {
    return between(this.texts, at, this.tokens.ends[at] + 1);
  }

  textCount(at: number): number {
    return countBetween(this.texts, at, this.tokens.ends[at] + 1);
  }

  /** The nearest text before a position, or -1. */
  textBefore(at: number): number {
    const near = this.#listed ? undefined : nearest(this.tokens, at, -1, isWordedText);
    return near ?? this.texts[countBelow(this.texts, at) - 1] ?? -1;
  }

  /** The nearest text after a position, or -1. */
  textAfter(at: number): number {
    const near = this.#listed ? undefined : nearest(this.tokens, at, 1, isWordedText);
    return near ?? this.texts[countBelow(this.texts, at + 1)] ?? -1;
  }

  /** The position of the tag that ends the line on which `at` stands. */
  lineEnd(at: number): number {
    const near = this.#listed ? undefined : nearest(this.tokens, at, 1, isBreak);
    return near ?? this.breaks[countBelow(this.breaks, at + 1)] ?? this.tokens.length;
  }

  /** The position after the tag that ends the line before. */
  lineStart(at: number): number {
    return (this.breaks[countBelow(this.breaks, at) - 1] ?? -1) + 1;
  }

  /** The elements around a token, nearest first, that start at `from` or later. */
  ancestors(at: number, from = 0): number[] {
    const found: number[] = [];
    for (let up = this.tokens.parents[at]; up >= from; up = this.tokens.parents[up]) found.push(up);
    return found;
  }

  /** The elements and texts directly in an element. */
  children(at: number): number[] {
    const { ends } = this.tokens;
    const found: number[] = [];
    for (let child = at + 1; child < ends[at]; child = ends[child] + 1) found.push(child);
    return found;
  }

  /** The position of the tag that closes a token's parent. */
  parentEnd(at: number): number {
    const parent = this.tokens.parents[at];
    return parent < 0 ? this.tokens.length : this.tokens.ends[parent];
  }
}
