export type WarcReason =
  /** The capture is not HTML. */
  | 'not-a-page'
  /** The capture is a redirect. */
  | 'redirect'
  /** The capture is a 404 or a 410. */
  | 'not-found'
  /** The capture has another status that brings no page. */
  | 'http-status'
  /** The record only points at an earlier capture. */
  | 'revisit'
  /** The page is larger than `--max-page-size`, as stored or as decoded. */
  | 'page-too-large'
  /** The archive has only a part of the response, or splits it over several records. */
  | 'truncated'
  /** The body cannot be decoded. */
  | 'bad-encoding'
  /** The archive is damaged or cut off here. Copy or download it again. */
  | 'damaged-archive';

/** What some reasons come with. */
export interface WarcDetails {
  /** Of a `redirect`: the absolute address, if it names a valid one. */
  readonly leadsTo?: string;
  /** Of a `redirect`: `permanent` for 301 and 308. */
  readonly redirect?: 'permanent' | 'temporary';
  /** Of a `revisit`: the WARC-Payload-Digest of what it repeats, as written. */
  readonly payloadDigest?: string;
  /** The option that would have let the page be read. */
  readonly option?: string;
}

/** Why one record gives no page. The reader turns it into an entry and goes on, so callers never have to catch it. */
export class Fault extends Error {
  readonly reason: WarcReason;
  readonly details: WarcDetails;

  constructor(reason: WarcReason, message: string, details: WarcDetails = {}) {
    super(message);
    this.reason = reason;
    this.details = details;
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
  return new Fault('page-too-large', `The page is larger than ${limit}. Raise the size limit to read it.`, {
    option: 'maxBytes',
  });
}
