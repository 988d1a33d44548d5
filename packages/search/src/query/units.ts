// The words and phrases of a query, each with where it occurs.
import { chunksOf, plainWordsOf, type Word, wordsOf } from '../analysis/words.js';
import type { Postings } from '../segments/postings.js';
import type { Lookup } from './lookup.js';
import type { TextTerm } from './terms.js';

export interface Unit {
  readonly text: string;
  /** An `option` lies over its words, as a compound does. */
  readonly kind: Word['kind'] | 'phrase' | 'option';
  /** Of a phrase: where it must stand. */
  readonly field?: string;
  /** Among all words of the query. */
  readonly position: number;
  readonly postings: Postings;
  readonly stems: readonly string[];
  /** Of an identifier's parts: the whole, which stands in for them. */
  readonly whole?: Unit;
}

/** The same for two forms of one word. */
export function keyOf({ kind, field = '', text, stems }: Unit): string {
  return kind === 'phrase' || kind === 'option' ? `${field}:${text}` : `${kind} ${stems[0]}`;
}

/** Each different item, and how often it occurs. A repeat then changes a weight, and takes no list of scores. */
export function tallied<T>(items: readonly T[], keyOf: (item: T) => unknown): [T, number][] {
  const tallies = new Map<unknown, [T, number]>();
  for (const item of items) {
    const key = keyOf(item);
    const tally = tallies.get(key);
    if (tally) tally[1]++;
    else tallies.set(key, [item, 1]);
  }
  return [...tallies.values()];
}

/** Undefined if no document writes the chunk with a dash before it. */
async function optionUnitOf(lookup: Lookup, { text: written }: TextTerm, position: number): Promise<Unit | undefined> {
  const [chunk] = chunksOf(written);
  const [postings, words] = [await lookup.option(chunk), plainWordsOf(chunk)];
  if (postings.documents.length === 0) return undefined;
  const text = `${written.startsWith('--') ? '--' : '-'}${chunk}`;
  return { text, kind: 'option', position, postings, stems: words.flatMap((word) => lookup.stemsOf(word)) };
}

/** In the order of the query, without stop words unless there is nothing else. */
export async function unitsOf(lookup: Lookup, terms: readonly TextTerm[]): Promise<Unit[]> {
  const keepsStops = terms.every(
    ({ text, isPhrase }) => !isPhrase && plainWordsOf(text).every((word) => lookup.isStop(word)),
  );
  const units: Unit[] = [];
  let start = 0;
  for (const each of terms) {
    if (each.isPhrase) {
      const words = plainWordsOf(each.text);
      const text = words.join(' ') + (each.isPrefix ? '*' : '');
      units.push({ text, kind: 'phrase', field: each.field, position: start, ...(await lookup.phrase(each)) });
      start += words.length;
      continue;
    }
    const chunks = chunksOf(each.text);
    const option = each.isOption ? await optionUnitOf(lookup, each, start) : undefined;
    if (option) units.push(option);
    // One letter is no word.
    if (option && chunks[0].length === 1) {
      chunks.shift();
      start++;
    }
    for (const chunk of chunks) {
      const words = wordsOf(chunk);
      let whole: Unit | undefined;
      for (const { text, kind, position } of words) {
        if (!keepsStops && lookup.isStop(text)) continue;
        const isAlone = kind === 'ideograph' && words.length === 1;
        const [postings, stems] = [await lookup.word(text), lookup.stemsOf(text)];
        const unit = { text, kind: isAlone ? 'word' : kind, position: start + position, postings, stems, whole };
        if (kind === 'compound') whole = unit;
        units.push(unit);
      }
      start += words.filter(({ kind }) => kind !== 'compound').length;
    }
  }
  return units;
}
