export type SearchErrorCode =
  'invalid-document' | 'invalid-option' | 'query-too-long' | 'newer-index' | 'damaged-index';

export class SearchError extends Error {
  override readonly name = 'SearchError';
  readonly code: SearchErrorCode;

  constructor(code: SearchErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
