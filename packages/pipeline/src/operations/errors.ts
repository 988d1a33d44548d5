export type OperationErrorCode =
  /** The request is wrong, or its parts do not go together. The message says how. */
  | 'invalid-request'
  /** There is no such site, table, page, row, job or watch. */
  | 'not-found'
  /** A part of an address fits several sites. Give more of it. */
  | 'several-sites'
  /** A part of a name fits several rows. Give one of the ids in the message. */
  | 'several-rows'
  /** A Parquet file holds one table. Name one. */
  | 'several-tables'
  /** The site has an open job. Wait for it, or cancel it. */
  | 'busy'
  /** The table has changed since the version in `basedOn`. Read it again. */
  | 'stale-version'
  /** The scrape asks for more pages than `--max-job-pages`. */
  | 'too-many-pages'
  /** `--max-jobs` jobs are running or waiting. Try later. */
  | 'too-many-jobs'
  /** The address is not public. See `--allow-private`. */
  | 'private-address'
  /** This process may not run a site's scripts. See `--allow-render`. */
  | 'no-rendering'
  /** The site was read from files, and only the command line reads any. */
  | 'local-site'
  /** The site needs a file or a proxy, which this process may not use. See `--allow-files`. */
  | 'no-files'
  /** The site was scraped with a password or a header, which is not stored. Give it again. */
  | 'needs-secret'
  /** A file of cookies or headers cannot be used, or has nothing for the site. Save it again. */
  | 'bad-login'
  /** Too much work is waiting. Try again after `Retry-After`. */
  | 'overloaded'
  /** The server is stopping. Try again after `Retry-After`. */
  | 'stopping'
  /** The work took longer than `--time-limit`, or a job longer than `--job-time-limit`. */
  | 'time-limit'
  /** The process that did the work was killed, or ran out of memory. See the log, and try again. */
  | 'worker-died';

/** An operation was refused, or could not be run. */
export class OperationError extends Error {
  override readonly name = 'OperationError';
  readonly code: OperationErrorCode;
  /** The option at fault, or the one that is the way out. Each app has its own word for it. */
  readonly option: string | undefined;

  constructor(code: OperationErrorCode, message: string, option?: string) {
    super(message);
    this.code = code;
    this.option = option;
  }
}

/** An error as it travels between processes. Its `name` is that of its class. */
export interface Failure {
  readonly name: string;
  readonly code: string;
  readonly message: string;
  readonly option?: string;
  /** Of a fault in Ternary, for the log. */
  readonly stack?: string;
}

function privateAddressIn(error: unknown): Partial<Failure> | undefined {
  if (!(error instanceof Error)) return undefined;
  const { code, option } = error as Partial<Failure>;
  return privateAddressIn(error.cause) ?? (code === 'private-address' ? { code, option } : undefined);
}

/** The packages' own errors have a code in kebab case. Any other is a fault of ours, and tells a client nothing. */
export function failureOf(error: unknown): Failure {
  const { name = '', code, message = '', option, stack } = Object(error) as Partial<Failure>;
  if (typeof code !== 'string' || !/^[a-z]+(-[a-z]+)*$/.test(code))
    return { name: 'Error', code: 'internal', message: 'This is a fault in Ternary. The log has its cause.', stack };
  return { name, code, message, option, ...(code === 'internal' && { stack }), ...privateAddressIn(error) };
}

export function errorOf(failure: Failure): Error & Failure {
  return Object.assign(new Error(failure.message), failure);
}
