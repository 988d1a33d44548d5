export type BrowserErrorCode = 'no-browser' | 'no-start';

/** There is no browser to render with. The failure of one page is a `CrawlerError`, which does not end a run. */
export class BrowserError extends Error {
  override readonly name = 'BrowserError';
  readonly code: BrowserErrorCode;
  /** The option that is at fault, or that would have let the work go on. */
  readonly option?: string;

  constructor(code: BrowserErrorCode, message: string, options?: ErrorOptions & { option?: string }) {
    super(message, options);
    this.code = code;
    this.option = options?.option;
  }
}
