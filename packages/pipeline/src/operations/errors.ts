export type OperationErrorCode =
  /** Its parts do not go together. */
  | 'invalid-request'
  | 'not-found'
  /** A part of an address fits several sites. */
  | 'several-sites'
  /** A part of a name fits several rows. */
  | 'several-rows'
  /** A Parquet file holds one table. */
  | 'several-tables'
  /** The site has an open job. */
  | 'busy'
  | 'stale-version'
  | 'too-many-pages'
  | 'too-many-jobs'
  | 'private-address'
  | 'no-rendering'
  /** The site was read from files, and only the command line reads any. */
  | 'local-site'
  /** The site's spec names a file or a proxy, and this process has no leave to use them. */
  | 'no-files'
  /** The site was scraped with a secret, which was not stored. */
  | 'needs-secret'
  /** A file of cookies or headers cannot be used. */
  | 'bad-login'
  | 'overloaded'
  | 'stopping'
  | 'time-limit'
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
