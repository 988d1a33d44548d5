import { checkLimit, ExpressionError } from './errors.js';
import { ESCAPES, matchAt } from './lexicon.js';

export interface ParseOptions {
  /** The longest source, in UTF-16 code units. Default 1,000,000. */
  readonly maxLength?: number;
  /** How deep brackets, operators and tests may nest. Default 200, at most 500. */
  readonly maxDepth?: number;
}

/** Learnt rules take a few hundred characters; expressions read back from an automaton take far more. */
const DEFAULT_MAX_LENGTH = 1_000_000;
const DEFAULT_MAX_DEPTH = 200;
/** The parser spends seven stack frames on a level, and engines allow about ten thousand frames. */
const HIGHEST_MAX_DEPTH = 500;

const SPACE = /\s+/y;
const CODE_POINT_ESCAPE = /u(?:[0-9a-fA-F]{4}|\{[0-9a-fA-F]{1,6}\})/y;
const HIGHEST_CODE_POINT = 0x10ffff;

/** A position in the source, with the limits on it and the errors that point at it. */
export class Scanner {
  offset = 0;
  private readonly source: string;
  private readonly maxDepth: number;

  constructor(source: string, { maxLength = DEFAULT_MAX_LENGTH, maxDepth = DEFAULT_MAX_DEPTH }: ParseOptions) {
    checkLimit('maxLength', maxLength, Number.MAX_SAFE_INTEGER);
    checkLimit('maxDepth', maxDepth, HIGHEST_MAX_DEPTH);
    if (typeof source !== 'string') {
      throw new ExpressionError('invalid-argument', `Give the text to parse as a string, not ${typeof source}.`);
    }
    if (source.length > maxLength) {
      throw new ExpressionError(
        'too-long',
        `The expression has ${source.length} characters and the limit is ${maxLength}. Shorten it or raise maxLength.`,
      );
    }
    this.source = source;
    this.maxDepth = maxDepth;
  }

  /** The next code unit, or '' at the end. */
  peek(): string {
    return this.source.charAt(this.offset);
  }

  sees(pattern: RegExp): boolean {
    return matchAt(pattern, this.source, this.offset) !== undefined;
  }

  match(pattern: RegExp): string | undefined {
    const text = matchAt(pattern, this.source, this.offset);
    this.offset += text?.length ?? 0;
    return text;
  }

  eat(text: string): boolean {
    const found = this.source.startsWith(text, this.offset);
    if (found) this.offset += text.length;
    return found;
  }

  /** Says whether there was any. */
  skipSpace(): boolean {
    return this.match(SPACE) !== undefined;
  }

  /** Reads quoted text if it comes next. */
  quoted(): string | undefined {
    const quote = this.peek();
    if (quote !== "'" && quote !== '"') return undefined;
    const start = this.offset++;
    let text = '';
    while (!this.eat(quote)) {
      if (this.peek() === '') this.fail(`${quote} to close the text at column ${this.column(start)}`);
      text += this.eat('\\') ? this.escaped() : this.source[this.offset++];
    }
    return text;
  }

  /** Reads the bracket that closes the one at offset `opened`, after any space. */
  close(bracket: string, opened: number, otherwise = ''): void {
    this.skipSpace();
    if (this.eat(bracket)) return;
    const closing = `"${bracket}" to close the "${this.source[opened]}" at column ${this.column(opened)}`;
    this.fail(otherwise ? `${otherwise}, or ${closing}` : closing);
  }

  checkDepth(depth: number): void {
    if (depth <= this.maxDepth) return;
    const column = this.column(this.offset);
    throw new ExpressionError(
      'too-deep',
      `The expression nests more than ${this.maxDepth} deep at column ${column}. ` +
        `Flatten it or raise maxDepth (at most ${HIGHEST_MAX_DEPTH}).`,
      column,
    );
  }

  fail(expected: string): never {
    const next = this.source.codePointAt(this.offset);
    const found = next === undefined ? 'the end' : JSON.stringify(String.fromCodePoint(next));
    const column = this.column(this.offset);
    throw new ExpressionError('syntax', `Column ${column}: expected ${expected}, but found ${found}.`, column);
  }

  private column(offset: number): number {
    return Array.from(this.source.slice(0, offset)).length + 1;
  }

  private escaped(): string {
    const character = ESCAPES.get(this.peek());
    if (character !== undefined) {
      this.offset++;
      return character;
    }
    const start = this.offset;
    const digits = this.match(CODE_POINT_ESCAPE)?.replace(/[u{}]/g, '');
    const codePoint = Number.parseInt(digits ?? '', 16);
    if (codePoint <= HIGHEST_CODE_POINT) return String.fromCodePoint(codePoint);
    this.offset = start;
    return this.fail(`one of \\ ' " n r t, or a code point such as u{e9}, after the backslash`);
  }
}
