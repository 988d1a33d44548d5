import { InsertionMode, Token, type TokenHandler, Tokenizer, type TokenizerOptions } from 'parse5';
import type { Allowance } from './allowance.js';

// Each pattern stops at whatever means something in its state, and at NUL and CR, which the parser rewrites.
const TEXT = /[^<&\0\r]*/y;
const SPACE = /[ \t\n]*/y;
const RAW_TEXT = /[^<\0\r]*/y;
const DOUBLE_QUOTED = /[^"&\0\r]*/y;
const SINGLE_QUOTED = /[^'&\0\r]*/y;
const COMMENT = /[^<\-\0\r]*/y;

/** These modes keep the white space of a text and drop the rest, so they need it word by word. */
export const SIFTING_MODES: ReadonlySet<InsertionMode> = new Set([
  InsertionMode.IN_COLUMN_GROUP,
  InsertionMode.IN_FRAMESET,
  InsertionMode.AFTER_FRAMESET,
  InsertionMode.AFTER_AFTER_FRAMESET,
]);

/**
 * parse5's tokenizer takes one step for each character, and emits a token for each word. After any ordinary character,
 * this one takes all the ordinary characters that follow. Offsets stay right; parse5's line numbers do not, and are
 * not used.
 */
export class RunTokenizer extends Tokenizer {
  readonly #allowance: Allowance;

  constructor(options: TokenizerOptions, handler: TokenHandler, allowance: Allowance) {
    super(options, handler);
    this.#allowance = allowance;
  }

  protected override _createAttr(first: string): void {
    this.#allowance.addAttribute();
    super._createAttr(first);
  }

  protected override _stateData(code: number): void {
    super._stateData(code);
    if (!SIFTING_MODES.has((this.handler as unknown as { insertionMode: InsertionMode }).insertionMode))
      this.#takeText(TEXT, code);
  }

  protected override _stateRawtext(code: number): void {
    super._stateRawtext(code);
    this.#takeText(RAW_TEXT, code);
  }

  protected override _stateScriptData(code: number): void {
    super._stateScriptData(code);
    this.#takeText(RAW_TEXT, code);
  }

  protected override _stateAttributeValueDoubleQuoted(code: number): void {
    super._stateAttributeValueDoubleQuoted(code);
    this.#take(DOUBLE_QUOTED, code);
  }

  protected override _stateAttributeValueSingleQuoted(code: number): void {
    super._stateAttributeValueSingleQuoted(code);
    this.#take(SINGLE_QUOTED, code);
  }

  protected override _stateComment(code: number): void {
    super._stateComment(code);
    this.#take(COMMENT, code);
  }

  /** Leading white space decides how the tree is built and must stay a token apart. Later white space does not. */
  #takeText(pattern: RegExp, code: number): void {
    this.#take(this.currentCharacterToken?.type === Token.TokenType.CHARACTER ? pattern : SPACE, code);
  }

  /** The pattern starts at the character just handled, so it matches nothing when that one was special. */
  #take(pattern: RegExp, code: number): void {
    const { preprocessor } = this;
    if (code <= 0 || this.runEnd !== preprocessor.pos + 1) return;
    pattern.lastIndex = preprocessor.pos;
    if (!pattern.test(preprocessor.html) || pattern.lastIndex <= this.runEnd) return;
    this.runEnd = pattern.lastIndex;
    preprocessor.pos = pattern.lastIndex - 1;
  }
}
