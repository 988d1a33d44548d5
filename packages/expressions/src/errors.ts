export type ExpressionErrorCode =
  | 'syntax'
  | 'too-long'
  | 'too-deep'
  | 'invalid-option'
  | 'invalid-argument'
  | 'empty-chain'
  | 'state-budget'
  | 'result-too-large'
  | 'unknown-symbol'
  | 'ambiguous'
  | 'not-applicable'
  | 'invalid-word'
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
