export type BrowserErrorCode =
  /** No Chromium, Chrome or Edge was found. Install one, or name it with `--browser`. */
  | 'no-browser'
  /** The browser does not start. In a container, try `--no-sandbox`. */
  | 'no-start';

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
