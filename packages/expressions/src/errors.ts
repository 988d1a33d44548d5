export type ExpressionErrorCode =
  /** The text is not an expression. The error has the `column`. */
  | 'syntax'
  /** The expression, or a page to merge, is past its limit of length. */
  | 'too-long'
  /** The expression is nested deeper than `--max-expression-depth`. */
  | 'too-deep'
  /** An option has a value that cannot be used. The message says what is expected. */
  | 'invalid-option'
  /** A program passed something that cannot be used. The message says what is expected. */
  | 'invalid-argument'
  /** A chain has no landmark. */
  | 'empty-chain'
  /** An automaton needs more states than `--max-states`. */
  | 'state-budget'
  /** The answer is too large to write as an expression. */
  | 'result-too-large'
  /** A symbol is not in the alphabet that was given. */
  | 'unknown-symbol'
  /** The expression can mark two tokens of one page, so it cannot be maximized or be a rule. */
  | 'ambiguous'
  /** That method cannot maximize the expression. `general` always can. */
  | 'not-applicable'
  /** A page to merge has no marked element. */
  | 'invalid-word'
  /** No unambiguous expression fits all the pages to merge. */
  | 'inseparable';

export class ExpressionError extends Error {
  override readonly name: string = 'ExpressionError';
  readonly code: ExpressionErrorCode;
  /** Where in the source the fault lies, in code points from its start; the first is 1. */
  readonly column?: number;

  constructor(code: ExpressionErrorCode, message: string, column?: number) {
    super(message);
    this.code = code;
    if (column !== undefined) this.column = column;
  }
}

export function checkLimit(name: string, value: number, highest: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= highest) return;
  throw new ExpressionError('invalid-option', `${name} must be a whole number from 1 to ${highest}, not ${value}.`);
}
