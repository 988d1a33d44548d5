export type ExpressionErrorCode = 'syntax' | 'too-long' | 'too-deep' | 'invalid-option' | 'empty-chain';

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
