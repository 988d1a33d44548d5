/** Why a page that should have been read was not. */
export type FailureReason =
  /** The server answered 404 or 410. */
  | 'not-found'
  /** The server answered with another status that brings no page. */
  | 'http-status'
  /** No complete answer came within `--timeout`. */
  | 'timeout'
  /** The page is larger than `--max-page-size`, before or after decompression. */
  | 'page-too-large'
  /** The connection failed, or the answer's headers are over 256 KB. */
  | 'connection'
  /** The body cannot be decompressed. */
  | 'bad-encoding'
  /** A redirect leads to no valid address. */
  | 'bad-redirect'
  /** There were more redirects than `--max-redirects`. */
  | 'too-many-redirects'
  /** The answer is empty, or stands in for the page, as a log-in or a maintenance page does. */
  | 'junk'
  /** The body cannot be read as a page. */
  | 'unreadable';

const SKIP_REASONS = [
  /** The site's robots.txt bars it. */
  'robots',
  /** The link is marked `nofollow`. See `--ignore-nofollow`. */
  'nofollow',
  /** It is on a site that you did not name. */
  'off-site',
  /** It is outside the path of `--stay-under-path`. */
  'outside-path',
  /** `--include` or `--exclude` leaves it out. */
  'excluded',
  /** The link would log out. If it would not, give it as a start address. */
  'log-out',
  /** The link would buy, delete or subscribe. If it would not, give it as a start address. */
  'action',
  /** The page is a log-in. Give `--cookies` to read what lies behind it. */
  'log-in',
  /** It is further from a start address than `--depth`. */
  'depth-limit',
  /** It is not a public address, and you did not name it. */
  'private-address',
  /** It is a file such as a PDF, or JSON or a feed that a page links to. */
  'not-a-page',
  /** It repeats the page that the message names. */
  'duplicate',
  /** It is one of an endless run of addresses. The message names the kind of trap. */
  'trap',
  /** The link is not a valid address. */
  'invalid-url',
  /** A list's next page could not be had. The address ends in `#rest`. */
  'rest-of-list',
  /** `--max-pages` was reached. Raise it, and the run goes on. */
  'page-limit',
  /** `--max-urls` was reached. Raise it, and the run goes on. */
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

export type CrawlerErrorCode =
  | FailureReason
  | SkipReason
  /** An option has a value that cannot be used. The message says what is expected. */
  | 'invalid-option'
  /** The site stopped answering. The crawl can go on later from the same frontier. */
  | 'site-down';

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
