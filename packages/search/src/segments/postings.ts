import { ByteReader } from './bytes.js';

/** Where a word, or a phrase, occurs in the documents that are not deleted. */
export interface Postings {
  /** Ascending, and numbered across all segments. */
  readonly documents: Int32Array;
  /** How often it occurs in each, and how often in the title. */
  readonly counts: Int32Array;
  readonly titleCounts: Int32Array;
  /** In all of them. */
  readonly occurrences: number;
  /** Those of the first document, then those of the second, and so on. Decoded at the first call. */
  positions(): Int32Array;
}

/** A term's payload in one segment, and the number of that segment's first document. */
export interface Part {
  readonly payload: Uint8Array;
  readonly base: number;
}

/** It reads the gaps without a `ByteReader`, since this loop is most of the time of a query of several words. */
function positionsIn(
  parts: readonly Part[],
  deleted: Uint8Array,
  total: number,
  offsets: readonly number[],
): Int32Array {
  const positions = new Int32Array(total);
  let size = 0;
  for (let nth = 0; nth < parts.length; nth++) {
    const { payload, base } = parts[nth];
    const heads = new ByteReader(payload);
    let at = offsets[nth];
    for (let left = heads.number(), document = base; left > 0; left--) {
      document += heads.number();
      const head = heads.number();
      if (head & 1) heads.number();
      const isLive = deleted[document] === 0;
      for (let count = head >> 1, position = 0; count > 0; count--) {
        let byte = payload[at++];
        position += byte & 0x7f;
        for (let shift = 7; byte > 0x7f; shift += 7) {
          byte = payload[at++];
          position += (byte & 0x7f) << shift;
        }
        if (isLive) positions[size++] = position;
      }
    }
  }
  return positions;
}

const EMPTY = new Int32Array();
export const NO_POSTINGS: Postings = {
  documents: EMPTY,
  counts: EMPTY,
  titleCounts: EMPTY,
  occurrences: 0,
  positions: () => EMPTY,
};

export function decodePostings(parts: readonly Part[], deleted: Uint8Array): Postings {
  if (parts.length === 0) return NO_POSTINGS;
  const most = parts.reduce((sum, { payload }) => sum + new ByteReader(payload).number(), 0);
  const numbers = new Int32Array(3 * most);
  const offsets: number[] = [];
  let size = 0;
  let total = 0;
  for (let nth = 0; nth < parts.length; nth++) {
    const { payload, base } = parts[nth];
    const reader = new ByteReader(payload);
    const count = reader.number();
    let { at } = reader;
    for (let left = count, document = base; left > 0; left--) {
      let gap = payload[at];
      let head = payload[at + 1];
      let inTitle = 0;
      // Mostly both take one byte, and the title does not have the term.
      if ((gap | head) < 0x80 && (head & 1) === 0) at += 2;
      else {
        reader.at = at;
        gap = reader.number();
        head = reader.number();
        if (head & 1) inTitle = reader.number();
        at = reader.at;
      }
      document += gap;
      if (deleted[document]) continue;
      numbers[size] = document;
      numbers[most + size] = head >> 1;
      numbers[2 * most + size++] = inTitle;
      total += head >> 1;
    }
    offsets.push(at);
  }
  let positions: Int32Array | undefined;
  return {
    documents: numbers.subarray(0, size),
    counts: numbers.subarray(most, most + size),
    titleCounts: numbers.subarray(2 * most, 2 * most + size),
    occurrences: total,
    positions() {
      positions ??= positionsIn(parts, deleted, total, offsets);
      return positions;
    },
  };
}
