export type StoreErrorCode =
  /** There is no database at that place, and none was to be made. */
  | 'no-database'
  /** The file is damaged, or is another program's. */
  | 'not-a-database'
  | 'newer-database'
  | 'unsupported-database'
  | 'disk-full'
  /** Another process holds the database, or is at work on the same site. */
  | 'busy'
  /** A new run would take the place of one that is to be kept. */
  | 'unfinished-run'
  /** The server cannot be connected to, or has gone away for longer than `reconnectMs`. */
  | 'unreachable'
  | 'access-denied'
  /** The target of a copy has data of its own. */
  | 'not-empty'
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
