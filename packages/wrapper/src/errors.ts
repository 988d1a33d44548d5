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

  constructor(code: WrapperErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
