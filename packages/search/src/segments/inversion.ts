// From occurrences in the order of the text to postings in the order of the terms, by a counting sort.
import { type ByteWriter, MAX_NUMBER_BYTES, putNumber } from './bytes.js';
import { DictionaryWriter } from './dictionary.js';
import { term } from './format.js';
import type { Occurrences } from './occurrences.js';

/** Terms are numbered with the lexicon's stems first, and the marks after them. */
interface Counts {
  readonly ofTerms: Int32Array;
  readonly ofWords: Int32Array;
}

/** Also puts each occurrence's term in the place of its entry. */
function countsOf({ lexicon, marks, log, size }: Occurrences): Counts {
  const [stemOf, firstMark] = [Int32Array.from(lexicon.stemOf), lexicon.stems.names.length];
  const ofEntries = new Int32Array(stemOf.length);
  const ofTerms = new Int32Array(firstMark + marks.names.length);
  for (let at = 0; at < 2 * size; at += 2) {
    const entry = log[at];
    log[at] = entry < 0 ? firstMark + ~entry : stemOf[entry];
    if (entry < 0) ofTerms[log[at]]++;
    else ofEntries[entry]++;
  }
  const ofWords = new Int32Array(lexicon.words.names.length);
  for (let entry = 0; entry < ofEntries.length; entry++) {
    ofTerms[stemOf[entry]] += ofEntries[entry];
    if (lexicon.wordOf[entry] >= 0) ofWords[lexicon.wordOf[entry]] += ofEntries[entry];
  }
  return { ofTerms, ofWords };
}

/**
 * Two numbers for each occurrence: twice its document, plus 1 if it is in the title; and its position. `next` has where
 * each term's go, and afterwards where they end.
 */
function sortedByTerm({ log, size, starts }: Occurrences, next: Int32Array, titleEnds: readonly number[]): Int32Array {
  const sorted = new Int32Array(2 * size);
  for (let document = 0; document < starts.length; document++) {
    const end = 2 * (document + 1 < starts.length ? starts[document + 1] : size);
    const titleEnd = titleEnds[document];
    for (let at = 2 * starts[document]; at < end; at += 2) {
      const slot = next[log[at]];
      next[log[at]] = slot + 2;
      sorted[slot] = 2 * document + (log[at + 1] < titleEnd ? 1 : 0);
      sorted[slot + 1] = log[at + 1];
    }
  }
  return sorted;
}

function writePostings(out: ByteWriter, sorted: Int32Array, from: number, to: number): void {
  let count = 1;
  for (let at = from + 2; at < to; at += 2) if (sorted[at] >> 1 !== sorted[at - 2] >> 1) count++;
  const bytes = out.reserve(MAX_NUMBER_BYTES * (1 + 3 * count + (to - from) / 2));
  let length = putNumber(bytes, out.length, count);
  for (let at = from, previous = 0; at < to; ) {
    const document = sorted[at] >> 1;
    const start = at;
    let inTitle = 0;
    for (; at < to && sorted[at] >> 1 === document; at += 2) inTitle += sorted[at] & 1;
    length = putNumber(bytes, length, document - previous);
    length = putNumber(bytes, length, at - start + (inTitle > 0 ? 1 : 0));
    if (inTitle > 0) length = putNumber(bytes, length, inTitle);
    previous = document;
  }
  for (let at = from; at < to; at += 2) {
    const isNext = at > from && sorted[at] >> 1 === sorted[at - 2] >> 1;
    length = putNumber(bytes, length, isNext ? sorted[at + 1] - sorted[at - 1] : sorted[at + 1]);
  }
  out.length = length;
}

/** It uses the occurrences up. */
export function invert(occurrences: Occurrences, titleEnds: readonly number[]): DictionaryWriter {
  const { lexicon, marks } = occurrences;
  const { ofTerms, ofWords } = countsOf(occurrences);
  const firstMark = lexicon.stems.names.length;
  const markIds = marks.sorted().map((id) => firstMark + id);
  const nameOf = (id: number) => (id < firstMark ? lexicon.stems.names[id] : marks.names[id - firstMark]);
  // All stems start with one letter, which no mark does, and the words with the last.
  const before = markIds.filter((id) => nameOf(id) < term.stem(''));
  const order = before.concat(lexicon.stems.sorted(), markIds.slice(before.length)).filter((id) => ofTerms[id] > 0);
  const next = new Int32Array(ofTerms.length);
  for (let nth = 0, start = 0; nth < order.length; start += 2 * ofTerms[order[nth++]]) next[order[nth]] = start;
  const sorted = sortedByTerm(occurrences, next, titleEnds);

  const dictionary = new DictionaryWriter();
  for (let nth = 0; nth < order.length; nth++) {
    const id = order[nth];
    writePostings(dictionary.start(nameOf(id), ofTerms[id]), sorted, next[id] - 2 * ofTerms[id], next[id]);
  }
  for (const id of lexicon.words.sorted())
    if (ofWords[id] > 0) dictionary.start(lexicon.words.names[id], 1).number(ofWords[id]);
  dictionary.finish();
  return dictionary;
}
