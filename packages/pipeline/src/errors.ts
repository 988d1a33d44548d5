export type PipelineErrorCode =
  /** Not one page could be read. */
  | 'no-pages'
  /** Pages were read, but no wrapper could be learnt from them. */
  | 'no-tables'
  /** The page has no search form, or the expression for it marks none. */
  | 'no-form'
  /** The site does not have the runs that were to be compared. */
  | 'no-runs'
  /** An examples file cannot be read, or names none of the pages. */
  | 'invalid-examples'
  /** A mark is on no page of the table, or in no record of its list. */
  | 'invalid-mark'
  /** No page of the table is in doubt. */
  | 'nothing-to-repair'
  /** The address to crawl from is not one, or cannot be fetched. */
  | 'bad-seed'
  /** Every known page that was asked for gave something else, such as a maintenance page or a log-in. */
  | 'junk'
  /** The site stopped answering. The run is kept, and the next goes on with it. */
  | 'site-down';

/** A use case as a whole has failed. One bad page among good ones is a result or a warning, never this. */
export class PipelineError extends Error {
  override readonly name = 'PipelineError';
  readonly code: PipelineErrorCode;
  /** The option that is at fault, or is the way out. */
  readonly option: string | undefined;

  constructor(code: PipelineErrorCode, message: string, options?: ErrorOptions & { option?: string }) {
    super(message, options);
    this.code = code;
    this.option = options?.option;
  }
}
