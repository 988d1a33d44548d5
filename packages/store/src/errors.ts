export type StoreErrorCode =
  /** There is no database at that place. Scrape first, or give `--db`. */
  | 'no-database'
  /** The file is damaged, or is another program's. Choose another. */
  | 'not-a-database'
  /** A later Ternary wrote it. It is not touched. Upgrade. */
  | 'newer-database'
  /** The URL or the encoding cannot be used. Use SQLite, or PostgreSQL in UTF-8. */
  | 'unsupported-database'
  /** The disk is full. Make room and run the command again, and it goes on. */
  | 'disk-full'
  /** Another process holds the database, or is at work on the same site. Wait for it. */
  | 'busy'
  /** Other flags would give up an unfinished run. Use its flags, or `--restart`. */
  | 'unfinished-run'
  /** PostgreSQL cannot be reached, or was away for longer than `reconnectMs`. Check the URL. */
  | 'unreachable'
  /** PostgreSQL refuses the log-in. Check the user and the password. */
  | 'access-denied'
  /** The target of a copy has data of its own. Copy into an empty database. */
  | 'not-empty'
  /** The database cannot be written. Check its permissions. */
  | 'cannot-write';

export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly code: StoreErrorCode;
  /** The option that is at fault, or is the way out. */
  readonly option: string | undefined;

  constructor(code: StoreErrorCode, message: string, options?: ErrorOptions & { option?: string }) {
    super(message, options);
    this.code = code;
    this.option = options?.option;
  }
}
