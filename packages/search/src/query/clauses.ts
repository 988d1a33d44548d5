// Everything in a query that adds to a score.
import { plainWordsOf } from '../analysis/words.js';
import { MAX_TITLE_WORDS } from '../segments/builder.js';
import { PASSAGE_GAP, term } from '../segments/format.js';
import type { Postings } from '../segments/postings.js';
import { bm25, headingBm25, idfOf, titleBm25 } from './bm25.js';
import { following, within } from './combine.js';
import type { Lookup } from './lookup.js';
import { type SynonymOptions, standInClauses } from './stand-ins.js';
import type { TextTerm } from './terms.js';
import { keyOf, tallied, type Unit } from './units.js';
import { type Clause, WEIGHT, weightOf } from './weights.js';

/** A longer query is a question, whose stop words say little and would take long to read. */
const MAX_PHRASE_WORDS = 4;

/** What occurrences add by standing in a title or a heading. */
async function placeClauses({ snapshot }: Lookup, text: string, postings: Postings, weight: number): Promise<Clause[]> {
  const clauses: Clause[] = [
    { kind: 'title', text, stems: [], ...titleBm25(snapshot, postings, weight * WEIGHT.title) },
  ];
  const headings = await snapshot.headings();
  if (!headings) return clauses;
  const inHeadings = within(postings, headings, snapshot.sizes.titleEnds);
  return [
    ...clauses,
    { kind: 'heading', text, stems: [], ...headingBm25(snapshot, inHeadings, headings, weight * WEIGHT.heading) },
  ];
}

/** `CTE` is as good as in the title `Common Table Expressions`, if that page uses the abbreviation too. */
async function initialsClauses(
  { snapshot }: Lookup,
  { kind, text, postings }: Unit,
  weight: number,
): Promise<Clause[]> {
  if (kind !== 'word' || !/^[a-z]{3,5}$/.test(text) || !snapshot.hasInitials) return [];
  const spelling = new Set((await snapshot.postings(term.initials(text))).documents);
  const documents = spelling.size > 0 ? postings.documents.filter((each) => spelling.has(each)) : new Int32Array();
  const values = new Float64Array(documents.length).fill(weight * WEIGHT.initials * idfOf(snapshot, documents.length));
  return [{ kind: 'title', text, stems: [], documents, values }];
}

async function wordClauses(lookup: Lookup, units: readonly Unit[]): Promise<Clause[]> {
  const { snapshot } = lookup;
  const different = tallied(units, keyOf);
  const idfs = different.map(([{ postings }]) => idfOf(snapshot, postings.documents.length));
  const sum = idfs.reduce((total, idf) => total + idf, 0);
  const clauses: Clause[] = [];
  for (const [nth, [unit, times]] of different.entries()) {
    const { text, stems, postings } = unit;
    const weight = weightOf(unit, times);
    clauses.push(
      { kind: 'word', text, stems, coverage: idfs[nth] / sum, ...bm25(snapshot, postings, weight) },
      ...(await placeClauses(lookup, text, postings, weight)),
      ...(await initialsClauses(lookup, unit, weight)),
    );
  }
  return clauses;
}

/** Neighbours in the query, with as many stop words between them in the document, and one word more. */
function pairClauses({ snapshot }: Lookup, units: readonly Unit[]): Clause[] {
  const words = units.filter(({ kind }) => kind === 'word');
  const pairs = words.slice(1).map((second, nth) => {
    const first = words[nth];
    const reach = Math.min(PASSAGE_GAP, second.position - first.position + 1);
    return { first, second, reach, text: `${first.text} ${second.text}` };
  });
  return tallied(pairs, ({ text, reach }) => `${text} ${reach}`).map(([{ first, second, reach, text }, times]) => {
    const postings = following(first.postings, second.postings, reach, snapshot.sizes.titleEnds);
    return { kind: 'pair', text, stems: [], ...bm25(snapshot, postings, times * WEIGHT.pair) };
  });
}

async function phraseClauses(lookup: Lookup, words: readonly string[]): Promise<Clause[]> {
  const stops = words.length <= MAX_PHRASE_WORDS ? words.filter((word) => lookup.isStop(word)) : [];
  if (stops.length === 0 || words.length < 2) return [];
  const text = words.join(' ');
  const { postings } = await lookup.phrase({ text });
  const stems = stops.flatMap((word) => lookup.stemsOf(word));
  return [
    { kind: 'phrase', text, stems, ...bm25(lookup.snapshot, postings, WEIGHT.phrase) },
    ...(await placeClauses(lookup, text, postings, WEIGHT.phrase)),
  ];
}

/** Whether a title of the query's length has each of its words. Mostly none has, and no block need be read for it. */
function mayBeTitle({ snapshot }: Lookup, units: readonly Unit[], length: number): boolean {
  const { titleEnds } = snapshot.sizes;
  let candidates: Set<number> | undefined;
  for (const { kind, postings } of units) {
    if (kind !== 'word') continue;
    const { documents, titleCounts } = postings;
    const kept = new Set<number>();
    for (let nth = 0; nth < documents.length; nth++)
      if (titleCounts[nth] > 0 && titleEnds[documents[nth]] === length && (candidates?.has(documents[nth]) ?? true))
        kept.add(documents[nth]);
    if (kept.size === 0) return false;
    candidates = kept;
  }
  return true;
}

async function wholeTitleClauses(lookup: Lookup, words: readonly string[], units: readonly Unit[]): Promise<Clause[]> {
  if (words.length === 0 || words.length > MAX_TITLE_WORDS || !mayBeTitle(lookup, units, words.length)) return [];
  const { snapshot } = lookup;
  const { documents } = await snapshot.postings(term.title(words));
  const values = new Float64Array(documents.length).fill(WEIGHT.wholeTitle * idfOf(snapshot, documents.length));
  return [{ kind: 'whole-title', text: words.join(' '), stems: [], documents, values }];
}

export async function clausesOf(
  lookup: Lookup,
  terms: readonly TextTerm[],
  units: readonly Unit[],
  options: SynonymOptions,
): Promise<Clause[]> {
  const words = terms.flatMap(({ text }) => plainWordsOf(text));
  return [
    ...(await wordClauses(lookup, units)),
    ...pairClauses(lookup, units),
    ...(terms.some(({ isPhrase }) => isPhrase) ? [] : await phraseClauses(lookup, words)),
    ...(await standInClauses(lookup, units, options)),
    ...(await wholeTitleClauses(lookup, words, units)),
  ].filter(({ documents }) => documents.length > 0);
}
