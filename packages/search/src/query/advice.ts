// What is said about a query that may not do what was meant. A slip must never pass for an answer.
import type { Snapshot } from '../segments/snapshot.js';
import { countsOf } from './facets.js';
import { isTagTerm, tagged } from './filter.js';
import type { Lookup } from './lookup.js';
import type { QueryTerm } from './terms.js';

const TAGS_NAMED = 10;

export interface Advice {
  readonly warnings: readonly string[];
  /** The query with its slips mended, as far as that can be done. */
  readonly mended: string;
}

/** Why no document can pass a filter, if the filter alone is the cause. */
async function whyNone(snapshot: Snapshot, term: QueryTerm): Promise<string | undefined> {
  const { field = '' } = term;
  if (term.kind === 'range' && term.orText === undefined) {
    let isTyped = false;
    await snapshot.eachValue(field, (_document, _text, value) => {
      isTyped ||= value !== null;
    });
    return isTyped ? undefined : `A range needs numbers, or dates such as 2024-06-30, and ${field} has only texts.`;
  }
  if (term.kind !== 'text' || !isTagTerm(snapshot, term) || (await tagged(snapshot, field, term.text)).length > 0)
    return undefined;
  const known = (await countsOf(snapshot, field, () => true)).slice(0, TAGS_NAMED).map(([value]) => value);
  return known.length > 0 ? `No page has the ${field} ${term.text}. Choose from ${known.join(', ')}.` : undefined;
}

export async function adviceOn(
  lookup: Lookup,
  query: string,
  terms: readonly QueryTerm[],
  hasHits: boolean,
): Promise<Advice> {
  const warnings = new Set<string>();
  let [mended, from] = ['', 0];
  for (const [nth, term] of terms.entries()) {
    const isBetweenFilters = terms[nth - 1]?.field !== undefined && terms[nth + 1]?.field !== undefined;
    if (isBetweenFilters && term.kind === 'text' && term.field === undefined && /^or$/i.test(term.text))
      warnings.add('There is no OR: it was taken as a word, and every filter must hold.');
    const { slip, span } = term;
    const why = hasHits || term.demand !== 'must' ? undefined : await whyNone(lookup.snapshot, term);
    if (why) warnings.add(why);
    const text = slip?.unlessFound;
    if (!slip || (text !== undefined && (await lookup.phrase({ text })).postings.documents.length > 0)) continue;
    warnings.add(slip.message);
    if (slip.correction === undefined || !span) continue;
    mended += query.slice(from, span[0]) + slip.correction;
    from = span[1];
  }
  return { warnings: [...warnings], mended: mended + query.slice(from) };
}
