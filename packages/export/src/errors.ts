export type ExportErrorCode =
  /** Several tables were given to a format that holds one. */
  'several-tables' | 'too-many-columns' | 'workbook-too-large' | 'archive-too-large';

export class ExportError extends Error {
  override readonly name = 'ExportError';
  readonly code: ExportErrorCode;

  constructor(code: ExportErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
