import { createHash } from 'node:crypto';
import { toBase32 } from '@exodus/bytes/base32.js';

/** Whether a WARC-Payload-Digest, such as `sha1:3I42H3S6…`, is that of these bytes. An unknown algorithm is no match. */
export function hasPayloadDigest(content: Uint8Array, payloadDigest: string): boolean {
  const [, bits, value] = /^sha-?(1|256):([a-z\d]+)=*$/.exec(payloadDigest.toLowerCase()) ?? [];
  if (!bits) return false;
  const digest = createHash(`sha${bits}`).update(content).digest();
  return value === digest.toString('hex') || value === toBase32(digest, { padding: false }).toLowerCase();
}
