import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { SourcedPage } from './arrival.js';

/** The same page, held compressed: each read of `content` unpacks it again. */
export function pack({ content, ...origin }: SourcedPage): SourcedPage {
  // zlib returns a view of a larger buffer, which a copy lets go of.
  const packed = new Uint8Array(deflateRawSync(content, { level: constants.Z_BEST_SPEED }));
  // Text must come back as text: as bytes it would be decoded again, by whatever encoding the page declares.
  const isText = typeof content === 'string';
  return {
    ...origin,
    get content() {
      const bytes = inflateRawSync(packed);
      return isText ? bytes.toString('utf8') : bytes;
    },
  };
}
