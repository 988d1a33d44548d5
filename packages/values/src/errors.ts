export type ValuesErrorCode =
  /** The locale is not a language tag such as `de` or `en-GB`. */
  | 'invalid-locale'
  /** There is no type of that name. The message lists them. */
  | 'invalid-type';

/** An option cannot be used. A value that cannot be typed is never an error. */
export class ValuesError extends Error {
  override readonly name = 'ValuesError';
  readonly code: ValuesErrorCode;
  /** The option that is at fault, or that would have let the work go on. */
  readonly option?: string;

  constructor(code: ValuesErrorCode, message: string, { option }: { option?: string } = {}) {
    super(message);
    this.code = code;
    this.option = option;
  }
}
