export type WrapperErrorCode =
  | 'invalid-argument'
  | 'invalid-examples'
  | 'no-pages'
  | 'one-page'
  | 'unrelated-pages'
  | 'no-fields'
  | 'damaged-wrapper'
  | 'newer-wrapper';

/** Nothing could be learnt, or a wrapper file cannot be used. */
export class WrapperError extends Error {
  override readonly name = 'WrapperError';
  readonly code: WrapperErrorCode;
  /** The option that is at fault, or that would have let the work go on. */
  readonly option?: string;

  constructor(code: WrapperErrorCode, message: string, { option }: { option?: string } = {}) {
    super(message);
    this.code = code;
    this.option = option;
  }
}
