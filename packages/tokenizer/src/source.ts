// Decoding UTF-8 takes longer than finding a page's tags, and most of a page is scripts and attributes that nobody reads.
// Its markup is ASCII, so it can be found among the bytes, and the pieces decoded when they are wanted.
import { isomorphicEncode, TextDecoder } from '@exodus/bytes/encoding.js';

export interface Source {
  /** The page's characters or, if it `isUtf8`, one character for each of its bytes. */
  readonly text: string;
  readonly isUtf8: boolean;
  /** Its bytes, if `text` has a character for each. */
  readonly bytes?: Uint8Array;
}

export const NOT_ASCII: RegExp = /[\u0080-\uffff]/;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** The characters of a piece of a source's text that starts and ends beside markup. */
export function charactersOf(piece: string, isUtf8: boolean): string {
  return isUtf8 && NOT_ASCII.test(piece) ? utf8.decode(isomorphicEncode(piece)) : piece;
}

/** A byte for each character of a source's text, the same for ASCII. Reading one is four times as quick as `charCodeAt`. */
export function codesOf({ text, bytes }: Source): Uint8Array {
  const codes = bytes ?? isomorphicEncode(text.replace(/[\u0100-\uffff]+/g, (run) => '\x80'.repeat(run.length)));
  // Code that sees only plain arrays, and no Buffer, is compiled for just those.
  return new Uint8Array(codes.buffer, codes.byteOffset, codes.length);
}
