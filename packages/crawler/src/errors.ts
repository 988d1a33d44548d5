/** Why a page that should have been read was not. */
export type FailureReason =
  | 'http-status'
  | 'timeout'
  | 'too-large'
  | 'connection'
  | 'bad-encoding'
  | 'bad-redirect'
  | 'too-many-redirects'
  | 'unreadable';

/** Why a URL was left out on purpose. */
export type SkipReason =
  'robots' | 'private-address' | 'off-site' | 'not-a-page' | 'duplicate' | 'invalid-url' | 'page-limit' | 'url-limit';

export type CrawlerErrorCode = FailureReason | SkipReason | 'invalid-option';

export class CrawlerError extends Error {
  override readonly name = 'CrawlerError';
  readonly code: CrawlerErrorCode;

  constructor(code: CrawlerErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Restates the problem with an address that the user named, where it is fatal and no event carries the URL. */
export function fatalAt(url: string, error: unknown): unknown {
  if (!(error instanceof CrawlerError)) return error;
  return new CrawlerError(error.code, `Cannot read ${url}: ${error.message}`, { cause: error });
}
