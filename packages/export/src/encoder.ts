import type { Row } from './table.js';

/** Text, or bytes that may be made only as they are taken. Take them all before the next call. */
export type Output = string | Iterable<Uint8Array>;

/** Turns rows into a file piece by piece, so that they need not be held in memory. */
export interface Encoder {
  row(row: Row): Output;
  end(): Output;
  /** Frees a temporary file. Needed only when the output of `end` is not taken. */
  discard?(): void;
}

export interface EncoderOptions {
  /** Starts a CSV with the mark by which Excel knows UTF-8. Default: false. */
  readonly byteOrderMark?: boolean;
  /** Hears of whatever had to be moved to fit the format. */
  onNote?(message: string): void;
}

export function chunksOf(output: Output): Iterable<string | Uint8Array> {
  if (typeof output !== 'string') return output;
  return output === '' ? [] : [output];
}
