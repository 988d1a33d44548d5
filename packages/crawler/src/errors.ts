/** Why a page that should have been read was not. */
export type FailureReason =
  /** 404 or 410. */
  | 'not-found'
  | 'http-status'
  | 'timeout'
  | 'page-too-large'
  | 'connection'
  | 'bad-encoding'
  | 'bad-redirect'
  | 'too-many-redirects'
  /** An answer that stands where the page should be, such as an empty one. */
  | 'junk'
  | 'unreadable';

const SKIP_REASONS = [
  'robots',
  'nofollow',
  'off-site',
  'outside-path',
  'excluded',
  'log-out',
  'action',
  'log-in',
  'depth-limit',
  'private-address',
  'not-a-page',
  'duplicate',
  'trap',
  'invalid-url',
  'rest-of-list',
  'page-limit',
  'url-limit',
] as const;

/** Why a URL was left out on purpose. */
export type SkipReason = (typeof SKIP_REASONS)[number];

/** Why a URL gave no page. */
export interface Refusal<Reason = SkipReason> {
  readonly reason: Reason;
  readonly message: string;
  /** The option that would have let it be read. */
  readonly option?: string;
}

export function isSkipReason(code: string): code is SkipReason {
  return (SKIP_REASONS as readonly string[]).includes(code);
}

/** `site-down` stops a crawl, which can go on later from the same frontier. */
export type CrawlerErrorCode = FailureReason | SkipReason | 'invalid-option' | 'site-down';

export class CrawlerError extends Error {
  override readonly name = 'CrawlerError';
  readonly code: CrawlerErrorCode;
  /** The option that is at fault, or that would have let the work go on. */
  readonly option?: string;

  constructor(code: CrawlerErrorCode, message: string, options?: ErrorOptions & { option?: string }) {
    super(message, options);
    this.code = code;
    this.option = options?.option ?? (options?.cause instanceof CrawlerError ? options.cause.option : undefined);
  }
}

/** Restates the problem with an address that the user named, where it is fatal and no event carries the URL. */
export function fatalAt(url: string, error: unknown): unknown {
  if (!(error instanceof CrawlerError)) return error;
  return new CrawlerError(error.code, `Cannot read ${url}: ${error.message}`, { cause: error });
}

/** Whether an error is the fate of one URL. Any other ends the crawl. */
export function isAboutUrl(error: unknown): error is CrawlerError & { code: FailureReason | SkipReason } {
  return error instanceof CrawlerError && error.code !== 'invalid-option' && error.code !== 'site-down';
}

/** An answer that says "not now": 408, 429, or a fault of the server. */
export class BusyError extends CrawlerError {
  readonly status: number;
  readonly retryAfterMs: number | undefined;

  constructor(code: CrawlerErrorCode, message: string, status: number, retryAfterMs: number | undefined) {
    super(code, message);
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}

/** The error behind this one that the same request might not meet a second time, if there is one. */
export function passingCause(error: CrawlerError): CrawlerError | undefined {
  if (error.cause instanceof CrawlerError) return passingCause(error.cause);
  return error instanceof BusyError || error.code === 'timeout' || error.code === 'connection' ? error : undefined;
}
