export type SearchErrorCode =
  /** A document has no id, or a key of the wrong type. Mend the line that is named. */
  | 'invalid-document'
  /** An option has a value that cannot be used. The message says what is expected. */
  | 'invalid-option'
  /** The query is longer than `--max-query-length`. */
  | 'query-too-long'
  /** A later Ternary wrote the index. Upgrade. */
  | 'newer-index'
  /** A part of the index cannot be read. Index the documents again, in a new database. */
  | 'damaged-index';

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
