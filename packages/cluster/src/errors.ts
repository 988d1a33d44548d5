import { isPostgresUrl } from '@ternary/store';

export class ClusterError extends Error {
  override readonly name = 'ClusterError';
  /** `not-distributable`, `other-order`, `cancelled`, or the code of the error that ended a scrape. */
  readonly code: string;
  /** The option that is at fault, or is the way out. */
  readonly option: string | undefined;

  constructor(code: string, message: string, options?: ErrorOptions & { option?: string }) {
    super(message, options);
    this.code = code;
    this.option = options?.option;
  }
}

export function checkShared(url: string): void {
  if (isPostgresUrl(url)) return;
  const message = 'Workers share a PostgreSQL database. Give its URL, as in postgres://USER@HOST/DATABASE.';
  throw new ClusterError('not-distributable', message, { option: 'db' });
}
