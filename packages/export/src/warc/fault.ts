export type WarcReason =
  | 'not-a-page'
  | 'redirect'
  | 'http-status'
  /** The record only points at an earlier capture. */
  | 'revisit'
  | 'page-too-large'
  /** The archive has only a part of the response. */
  | 'truncated'
  | 'bad-encoding'
  /** The archive itself is damaged or cut off here. */
  | 'damaged-archive';

/** Why one record gives no page. The reader turns it into an entry and goes on, so callers never have to catch it. */
export class Fault extends Error {
  readonly reason: WarcReason;

  constructor(reason: WarcReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export function damaged(cause: string): Fault {
  return new Fault('damaged-archive', cause);
}

export function cutOff(): Fault {
  return damaged('The archive ends in the middle of a record. Copy or download it again to get the rest.');
}

export function tooLarge(maxBytes: number): Fault {
  const limit = `${maxBytes.toLocaleString('en')} bytes`;
  return new Fault('page-too-large', `The page is larger than ${limit}. Raise maxBytes to read it.`);
}
