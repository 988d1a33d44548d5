export type SchemaErrorCode = 'unknown-schema' | 'invalid-schema';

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
