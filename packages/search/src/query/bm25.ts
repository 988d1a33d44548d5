// BM25 as in Robertson and Zaragoza's "The Probabilistic Relevance Framework", with an IDF that is never negative.
import type { Postings } from '../segments/postings.js';
import type { Snapshot } from '../segments/snapshot.js';

const K1 = 1.6;
/** How far a count is divided by the length of its text. A title of twice the length is half as much about each word. */
const B = { all: 0.75, title: 1, heading: 0.5 };

/** What something in the query adds to the score of each document that has it. */
export interface Scores {
  /** Ascending. */
  readonly documents: Int32Array;
  readonly values: Float64Array;
}

const NONE: Scores = { documents: new Int32Array(), values: new Float64Array() };

export function idfOf({ live }: Snapshot, documents: number): number {
  return Math.log(1 + (live - documents + 0.5) / (documents + 0.5));
}

function scoresOf(
  documents: Int32Array,
  counts: Int32Array,
  lengths: Int32Array,
  mean: number,
  weight: number,
  b: number,
): Scores {
  if (documents.length === 0) return NONE;
  const values = new Float64Array(documents.length);
  const fixed = K1 * (1 - b);
  const perWord = (K1 * b) / mean;
  const top = weight * (K1 + 1);
  for (let nth = 0; nth < documents.length; nth++)
    values[nth] = (top * counts[nth]) / (counts[nth] + fixed + perWord * lengths[documents[nth]]);
  return { documents, values };
}

/** Over title and body together. */
export function bm25(
  snapshot: Snapshot,
  { documents, counts }: Postings,
  weight: number,
  maxIdf: number = Infinity,
): Scores {
  const idf = Math.min(maxIdf, idfOf(snapshot, documents.length));
  return scoresOf(documents, counts, snapshot.sizes.lengths, snapshot.meanLength, weight * idf, B.all);
}

/** Over the titles, as a collection of their own. */
export function titleBm25(snapshot: Snapshot, postings: Postings, weight: number): Scores {
  let size = 0;
  const { titleCounts } = postings;
  for (let nth = 0; nth < titleCounts.length; nth++) if (titleCounts[nth] > 0) size++;
  if (size === 0) return NONE;
  const [documents, counts] = [new Int32Array(size), new Int32Array(size)];
  for (let nth = 0, at = 0; at < size; nth++) {
    if (postings.titleCounts[nth] === 0) continue;
    documents[at] = postings.documents[nth];
    counts[at++] = postings.titleCounts[nth];
  }
  return scoresOf(
    documents,
    counts,
    snapshot.sizes.titleLengths,
    snapshot.meanTitleLength,
    weight * idfOf(snapshot, size),
    B.title,
  );
}

/** Of the occurrences in headings. Their length is their number, so that a book's index is not about everything. */
export function headingBm25(
  snapshot: Snapshot,
  { documents, counts }: Postings,
  spans: Postings,
  weight: number,
): Scores {
  const values = new Float64Array(documents.length);
  const top = weight * idfOf(snapshot, documents.length) * (K1 + 1);
  const mean = spans.occurrences / spans.documents.length;
  for (let nth = 0, at = 0; nth < documents.length; nth++) {
    while (spans.documents[at] < documents[nth]) at++;
    values[nth] = (top * counts[nth]) / (counts[nth] + K1 * (1 - B.heading + (B.heading * spans.counts[at]) / mean));
  }
  return { documents, values };
}

/** For each document, the highest score that any of them gives it. The longest is merged last, and so only once. */
export function bestOf(all: readonly Scores[]): Scores {
  return [...all].sort((a, b) => a.documents.length - b.documents.length).reduce(betterOf);
}

function betterOf(one: Scores, other: Scores): Scores {
  const most = one.documents.length + other.documents.length;
  const [documents, values] = [new Int32Array(most), new Float64Array(most)];
  let size = 0;
  for (let i = 0, j = 0; i < one.documents.length || j < other.documents.length; size++) {
    const ours = i < one.documents.length ? one.documents[i] : Infinity;
    const theirs = j < other.documents.length ? other.documents[j] : Infinity;
    documents[size] = Math.min(ours, theirs);
    values[size] = Math.max(ours <= theirs ? one.values[i++] : 0, theirs <= ours ? other.values[j++] : 0);
  }
  return { documents: documents.subarray(0, size), values: values.subarray(0, size) };
}
