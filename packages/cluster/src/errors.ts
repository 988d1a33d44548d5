import { isPostgresUrl } from '@ternary/store';

export type ClusterErrorCode =
  /** The scrape holds a secret or reads a folder, or the database is not PostgreSQL. */
  | 'not-distributable'
  /** The workers are scraping the site with other flags. Run `ternary cancel`, or give `--restart`. */
  | 'other-order'
  /** The scrape was cancelled or replaced. Submit it again, and it goes on. */
  | 'cancelled';

export class ClusterError extends Error {
  override readonly name = 'ClusterError';
  /** It may also be the code of the error that ended a scrape. */
  readonly code: ClusterErrorCode | (string & {});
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
