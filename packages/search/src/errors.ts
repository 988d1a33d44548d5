export type SearchErrorCode =
  'invalid-document' | 'invalid-option' | 'query-too-long' | 'newer-index' | 'damaged-index';

export class SearchError extends Error {
  override readonly name = 'SearchError';
  readonly code: SearchErrorCode;
  /** The option that is at fault, or that would have let the work go on. */
  readonly option?: string;

  constructor(code: SearchErrorCode, message: string, { option }: { option?: string } = {}) {
    super(message);
    this.code = code;
    this.option = option;
  }
}
