export type ExportErrorCode =
  /** The format holds one table. Give `--table`, or a folder. */
  | 'several-tables'
  /** A sheet has more than Excel's 16,384 columns. Use Parquet or CSV. */
  | 'too-many-columns'
  /** The workbook is over 4 GB. Use Parquet or CSV. */
  | 'workbook-too-large'
  /** A download of Markdown has over 65,534 pages or 4 GB. Take one table, or use `ternary export`. */
  | 'archive-too-large';

export class ExportError extends Error {
  override readonly name = 'ExportError';
  readonly code: ExportErrorCode;

  constructor(code: ExportErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
