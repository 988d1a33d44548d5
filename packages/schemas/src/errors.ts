export type SchemaErrorCode =
  /** There is no standard schema of that name. The message lists them. */
  | 'unknown-schema'
  /** A field cannot be sought, or there are over 200. The message names it and the way out. */
  | 'invalid-schema';

export class SchemaError extends Error {
  override readonly name = 'SchemaError';
  readonly code: SchemaErrorCode;
  /** The option at fault. */
  readonly option: 'schema' | 'fields';

  constructor(code: SchemaErrorCode, message: string, option: SchemaError['option'] = 'schema') {
    super(message);
    this.option = option;
    this.code = code;
  }
}
