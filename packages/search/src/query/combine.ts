// Postings made of other postings: alternatives, sequences, and occurrences within a field.
import { NO_POSTINGS, type Postings } from '../segments/postings.js';

class PostingsBuilder {
  readonly #titleEnds: Int32Array;
  readonly #documents: number[] = [];
  readonly #counts: number[] = [];
  readonly #titleCounts: number[] = [];
  readonly #positions: number[] = [];

  constructor(titleEnds: Int32Array) {
    this.#titleEnds = titleEnds;
  }

  add(document: number, position: number): void {
    let last = this.#documents.length - 1;
    if (last < 0 || this.#documents[last] !== document) {
      last = this.#documents.push(document) - 1;
      this.#counts.push(0);
      this.#titleCounts.push(0);
    }
    this.#counts[last]++;
    if (position < this.#titleEnds[document]) this.#titleCounts[last]++;
    this.#positions.push(position);
  }

  finish(): Postings {
    if (this.#documents.length === 0) return NO_POSTINGS;
    let positions: Int32Array | undefined;
    return {
      documents: new Int32Array(this.#documents),
      counts: new Int32Array(this.#counts),
      titleCounts: new Int32Array(this.#titleCounts),
      occurrences: this.#positions.length,
      positions: () => {
        positions ??= new Int32Array(this.#positions);
        return positions;
      },
    };
  }
}

/** Calls back for each document that both have, with where its positions start and end in each. */
function eachCommon(
  one: Postings,
  other: Postings,
  visit: (document: number, from: number, to: number, otherFrom: number, otherTo: number) => void,
): void {
  const { documents: ours, counts } = one;
  const { documents: theirs, counts: otherCounts } = other;
  for (let i = 0, j = 0, from = 0, otherFrom = 0; i < ours.length && j < theirs.length; ) {
    const difference = ours[i] - theirs[j];
    if (difference === 0) visit(ours[i], from, from + counts[i], otherFrom, otherFrom + otherCounts[j]);
    if (difference <= 0) from += counts[i++];
    if (difference >= 0) otherFrom += otherCounts[j++];
  }
}

/** The occurrences of `second` that have one of `first` at most `reach` positions before them. */
export function following(first: Postings, second: Postings, reach: number, titleEnds: Int32Array): Postings {
  const found = new PostingsBuilder(titleEnds);
  eachCommon(first, second, (document, from, to, otherFrom, otherTo) => {
    const before = first.positions();
    const after = second.positions();
    for (let i = from, j = otherFrom; j < otherTo; j++) {
      while (i < to && before[i] < after[j] - reach) i++;
      if (i < to && before[i] < after[j]) found.add(document, after[j]);
    }
  });
  return found.finish();
}

/** The occurrences that lie within the spans of a field. */
export function within(postings: Postings, spans: Postings, titleEnds: Int32Array): Postings {
  const found = new PostingsBuilder(titleEnds);
  eachCommon(postings, spans, (document, from, to, spansFrom, spansTo) => {
    const [positions, bounds] = [postings.positions(), spans.positions()];
    for (let i = from, span = spansFrom; i < to; i++) {
      while (span < spansTo && bounds[span + 1] <= positions[i]) span += 2;
      if (span < spansTo && bounds[span] <= positions[i]) found.add(document, positions[i]);
    }
  });
  return found.finish();
}

function eachOccurrence(postings: Postings, visit: (document: number, position: number) => void): void {
  const positions = postings.positions();
  for (let nth = 0, at = 0; nth < postings.documents.length; nth++) {
    for (const end = at + postings.counts[nth]; at < end; at++) visit(postings.documents[nth], positions[at]);
  }
}

export function inTitle(postings: Postings, titleEnds: Int32Array): Postings {
  const found = new PostingsBuilder(titleEnds);
  eachOccurrence(postings, (document, position) => position < titleEnds[document] && found.add(document, position));
  return found.finish();
}

/** A document and a position fit in one double, and sort as a pair. */
const POSITIONS = 2 ** 26;

/** The occurrences of any of them. */
export function anyOf(all: readonly Postings[], titleEnds: Int32Array): Postings {
  const some = all.filter(({ documents }) => documents.length > 0);
  if (some.length === 1) return some[0];
  const keys: number[] = [];
  for (const postings of some)
    eachOccurrence(postings, (document, position) => keys.push(document * POSITIONS + position));
  const found = new PostingsBuilder(titleEnds);
  let previous = -1;
  for (const key of new Float64Array(keys).sort()) {
    if (key !== previous) found.add(Math.floor(key / POSITIONS), key % POSITIONS);
    previous = key;
  }
  return found.finish();
}
