// From whatever went wrong to what a client is told.
import { failureOf, type Notice } from '@ternary/pipeline/internal';

export type RefusalCode =
  /** 401. The token is missing or wrong. */
  | 'unauthorized'
  /** 403. The server does not answer under this name. See `--allow-host`. */
  | 'unknown-host'
  /** 403. The request comes from a page of another origin. */
  | 'other-origin'
  /** 408. The request took too long to arrive. */
  | 'request-too-slow'
  /** 413. The body is over `--max-body-size`. */
  | 'body-too-large'
  /** 415. The body is not sent as `application/json`. */
  | 'not-json'
  /** 429. The client is over `--rate-limit` or `--work-rate-limit`. Wait for `Retry-After`. */
  | 'rate-limit'
  /** 431. The address and the headers are too long. */
  | 'request-too-long'
  /** 499, in the log only. The client has gone. */
  | 'hung-up'
  /** 500. A fault in Ternary. The log has its cause. */
  | 'internal'
  /** The server does not start, since it cannot have that port. Choose another. */
  | 'cannot-listen'
  /** The server does not start, since its `--host` needs a token of 16 characters or more. */
  | 'no-token';

/** An error that is meant for the client. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly status: number;
  /** It may also be the code of a package's error. */
  readonly code: RefusalCode | (string & {});
  readonly option: string | undefined;

  constructor(status: number, code: string, message: string, options?: ErrorOptions & { option?: string }) {
    super(message, options);
    this.status = status;
    this.code = code;
    this.option = options?.option;
  }
}

/** Any other error of a package is about what was sent, and has 422. */
const STATUS_BY_ERROR: Readonly<Record<string, number>> = {
  OperationError: 400,
  SearchError: 400,
  CrawlerError: 502,
  BrowserError: 503,
  StoreError: 503,
};

const CODES_BY_STATUS: Readonly<Record<number, readonly string[]>> = {
  403: ['private-address', 'no-rendering', 'local-site', 'no-files', 'needs-secret'],
  404: ['not-found'],
  409: ['busy', 'unfinished-run', 'nothing-to-repair', 'stale-version'],
  429: ['too-many-jobs'],
  500: ['internal', 'damaged-index', 'worker-died'],
  503: ['overloaded', 'stopping', 'time-limit'],
  507: ['disk-full'],
};

/** The options that no request can set, but only whoever starts the server. */
const FLAGS: Readonly<Record<string, string>> = {
  allowPrivate: '--allow-private',
  allowRender: '--allow-render',
  allowFiles: '--allow-files',
  maxJobs: '--max-jobs',
  maxJobPages: '--max-job-pages',
  timeLimitMs: '--time-limit',
  jobTimeLimitMs: '--job-time-limit',
  maxBytes: '--max-page-size',
  maxDepth: '--max-nesting',
};

/** The options that a request has under another name than the libraries do. */
const PARAMETERS: Readonly<Record<string, string>> = { maxLinkDepth: 'depth', maxScrolls: 'scrolls' };

/** With the server's own word for its option. */
export function worded<Told extends Pick<Notice, 'message' | 'option'>>(told: Told): Told {
  const { message, option } = told;
  if (option === undefined) return told;
  return FLAGS[option]
    ? { ...told, message: `${message} See ${FLAGS[option]}.` }
    : { ...told, option: PARAMETERS[option] ?? option };
}

/** A fault of ours says nothing of itself to the client. It stays the `cause`, for the log. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { name, code, message, option } = worded(failureOf(error));
  const [status] = Object.entries(CODES_BY_STATUS).find(([, codes]) => codes.includes(code)) ?? [];
  return new Refusal(Number(status ?? STATUS_BY_ERROR[name] ?? 422), code, message, { cause: error, option });
}

export function notFound(message: string): Refusal {
  return new Refusal(404, 'not-found', message);
}
