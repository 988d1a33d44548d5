export type ValuesErrorCode = 'invalid-locale';

/** An option cannot be used. A value that cannot be typed is never an error. */
export class ValuesError extends Error {
  override readonly name = 'ValuesError';
  readonly code: ValuesErrorCode;

  constructor(code: ValuesErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
