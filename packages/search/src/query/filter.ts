// Which documents a query allows, whatever their scores.
import type { Snapshot } from '../segments/snapshot.js';
import { facetOf } from './columns.js';
import type { Lookup } from './lookup.js';
import { plainTerm, type QueryTerm, type RangeTerm } from './parse.js';

const TAGS_NAMED = 10;

/** How a value compares with a bound. A date is cut to the bound's precision, so `<=2024` has all of that year. */
function compare(value: number | string, bound: number | string): number {
  if (typeof value === 'number') return typeof bound === 'number' ? value - bound : Number.NaN;
  const limit = String(bound);
  const start = value.slice(0, limit.length);
  return /^\d{4}(-|$)/.test(limit) ? Number(start > limit) - Number(start < limit) : Number.NaN;
}

function isInRange(value: number | string, { low, high }: RangeTerm): boolean {
  const [above, below] = [low ? compare(value, low.value) : 1, high ? -compare(value, high.value) : 1];
  return (
    (above > 0 || (above === 0 && low?.isIncluded === true)) &&
    (below > 0 || (below === 0 && high?.isIncluded === true))
  );
}

/** Those whose tag is this text; or has it as a part, if there is none. */
async function tagged(snapshot: Snapshot, name: string, text: string): Promise<number[]> {
  const wanted = text.toLowerCase().replace(/^https?:\/\/|(?<![/*])[/*]+$/g, '');
  const [equal, containing]: number[][] = [[], []];
  await snapshot.eachValue(name, (document, tag) => {
    const lower = tag.toLowerCase();
    if (lower.includes(wanted)) (lower === wanted ? equal : containing).push(document);
  });
  return equal.length > 0 ? equal : containing;
}

export function isTagTerm({ tags }: Snapshot, { field }: QueryTerm): boolean {
  return field !== undefined && tags.has(field);
}

async function documentsOf(lookup: Lookup, term: QueryTerm): Promise<Iterable<number>> {
  const { snapshot } = lookup;
  if (term.kind === 'text')
    return isTagTerm(snapshot, term)
      ? tagged(snapshot, term.field ?? '', term.text)
      : (await lookup.phrase(term)).postings.documents;
  const { field, orText } = term;
  const documents = orText === undefined ? [] : [...(await documentsOf(lookup, { ...plainTerm(orText), field }))];
  await snapshot.eachValue(
    term.field,
    (document, _, value) => value !== null && isInRange(value, term) && documents.push(document),
  );
  return documents;
}

/** A range on a field that has only texts finds nothing, which must not pass for an answer. */
export async function rangeWarningsOf(snapshot: Snapshot, terms: readonly QueryTerm[]): Promise<string[]> {
  const fields = terms.flatMap((term) => (term.kind === 'range' && term.orText === undefined ? [term.field] : []));
  const warnings: string[] = [];
  for (const field of new Set(fields)) {
    let isTyped = false;
    await snapshot.eachValue(field, (_document, _text, value) => {
      isTyped ||= value !== null;
    });
    if (!isTyped) warnings.push(`A range needs numbers, or dates such as 2024-06-30, and ${field} has only texts.`);
  }
  return warnings;
}

/** Nor must a slip in the name of a site or a table. */
export async function tagWarningsOf(snapshot: Snapshot, terms: readonly QueryTerm[]): Promise<string[]> {
  const warnings: string[] = [];
  for (const term of terms) {
    if (term.kind !== 'text' || term.demand === 'not' || !isTagTerm(snapshot, term)) continue;
    const { field = '', text } = term;
    if ((await tagged(snapshot, field, text)).length > 0) continue;
    const all = Int32Array.from({ length: snapshot.size }, (_, document) => document);
    const known = (await facetOf(snapshot, field, all, TAGS_NAMED)).map(({ value }) => value);
    if (known.length > 0) warnings.push(`No page has the ${field} ${text}. Choose from ${known.join(', ')}.`);
  }
  return warnings;
}

/** 1 for each document that is ruled out or deleted. A document has one value of a tag, so several asked for are alternatives. */
export async function exclusionsOf(lookup: Lookup, terms: readonly QueryTerm[]): Promise<Uint8Array> {
  const { snapshot } = lookup;
  const demands = terms.filter(({ demand }) => demand !== 'should');
  if (demands.length === 0) return snapshot.deleted;
  const excluded = snapshot.deleted.slice();
  const requirements = new Map<unknown, QueryTerm[]>();
  for (const term of demands) {
    const key = isTagTerm(snapshot, term) ? term.field : term;
    if (term.demand === 'not') for (const document of await documentsOf(lookup, term)) excluded[document] = 1;
    else if (!requirements.get(key)?.push(term)) requirements.set(key, [term]);
  }
  for (const alternatives of requirements.values()) {
    const allowed = new Uint8Array(snapshot.size);
    for (const term of alternatives) for (const document of await documentsOf(lookup, term)) allowed[document] = 1;
    for (let document = 0; document < snapshot.size; document++) excluded[document] |= allowed[document] ^ 1;
  }
  return excluded;
}
