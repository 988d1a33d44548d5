export type SchemaErrorCode = 'unknown-schema';

export class SchemaError extends Error {
  override readonly name = 'SchemaError';
  readonly code: SchemaErrorCode;
  /** The option at fault. */
  readonly option = 'schema';

  constructor(code: SchemaErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
