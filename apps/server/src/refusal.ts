// From whatever went wrong to what a client is told.
import { failureOf, type Notice } from '@ternary/pipeline/internal';

/** An error that is meant for the client. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly status: number;
  readonly code: string;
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
