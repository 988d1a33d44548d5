// Which documents a query allows, whatever their scores.
import type { Quantity } from '../document.js';
import { MAX_COLUMN_TEXT } from '../segments/format.js';
import type { Snapshot } from '../segments/snapshot.js';
import type { Lookup } from './lookup.js';
import type { Bound, Range } from './range.js';
import { plainTerm, type QueryTerm, type RangeTerm } from './terms.js';

/** How a value compares with a bound. A date is cut to the bound's precision, so `<=2024` has all of that year. */
function compare(value: number | string, quantity: Quantity | undefined, { value: bound, unit }: Bound): number {
  if (unit !== undefined) return quantity?.unit === unit ? quantity.amount - Number(bound) : Number.NaN;
  if (typeof value === 'number') return typeof bound === 'number' ? value - bound : Number.NaN;
  const limit = String(bound);
  const start = value.slice(0, limit.length);
  return /^\d{4}(-|$)/.test(limit) ? Number(start > limit) - Number(start < limit) : Number.NaN;
}

function isInRange(value: number | string, quantity: Quantity | undefined, { low, high }: Range): boolean {
  const [above, below] = [low ? compare(value, quantity, low) : 1, high ? -compare(value, quantity, high) : 1];
  return (
    (above > 0 || (above === 0 && low?.isIncluded === true)) &&
    (below > 0 || (below === 0 && high?.isIncluded === true))
  );
}

/** Those whose tag is this text; or has it as a part, if there is none. */
export async function tagged(snapshot: Snapshot, name: string, text: string): Promise<number[]> {
  const wanted = text.toLowerCase().replace(/^https?:\/\/|(?<![/*])[/*]+$/g, '');
  const [equal, containing]: number[][] = [[], []];
  await snapshot.eachValue(name, (document, tag) => {
    const lower = tag.toLowerCase();
    if (lower.includes(wanted)) (lower === wanted ? equal : containing).push(document);
  });
  return equal.length > 0 ? equal : containing;
}

export function isTagTerm({ tags }: Snapshot, { kind, field }: QueryTerm): boolean {
  return kind === 'text' && field !== undefined && tags.has(field);
}

/** Those that have the words in a text, or the very figures in an amount: `50` and `12-50` are not in `€12.50`. */
async function withText(lookup: Lookup, field: string, text: string): Promise<number[]> {
  const having = new Set(await documentsOf(lookup, { ...plainTerm(text), field }));
  const isIn = (amount: string) => ` ${amount.toLowerCase()} `.includes(` ${text.toLowerCase()} `);
  const documents: number[] = [];
  await lookup.snapshot.eachValue(field, (document, own, value) => {
    if (having.has(document) && (typeof value !== 'number' || isIn(own))) documents.push(document);
  });
  return documents;
}

async function inRange(lookup: Lookup, term: RangeTerm): Promise<number[]> {
  const { field, orText, unlessText } = term;
  const text = orText ?? unlessText;
  const documents = text === undefined ? [] : await withText(lookup, field, text);
  if (unlessText !== undefined && documents.length > 0) return documents;
  await lookup.snapshot.eachValue(field, (document, _, value, quantity) => {
    if (value !== null && isInRange(value, quantity, term)) documents.push(document);
  });
  return documents;
}

async function documentsOf(lookup: Lookup, term: QueryTerm): Promise<Iterable<number>> {
  const { snapshot } = lookup;
  if (term.kind === 'faulty') return [];
  if (term.kind === 'range') return inRange(lookup, term);
  if (term.kind === 'text')
    return isTagTerm(snapshot, term)
      ? tagged(snapshot, term.field ?? '', term.text)
      : (await lookup.phrase(term)).postings.documents;
  // The very texts that a facet counts. A tag is kept whole, and a field's value only by its start.
  const wanted = snapshot.tags.has(term.field) ? term.text : term.text.slice(0, MAX_COLUMN_TEXT);
  const documents: number[] = [];
  await snapshot.eachValue(term.field, (document, text) => text === wanted && documents.push(document));
  return documents;
}

/**
 * 1 for each document that these terms rule out, or that `earlier` does. A document has one value of a tag, so several
 * that the query asks for, as in `site:tea site:pans`, are alternatives.
 */
export async function exclusionsOf(
  lookup: Lookup,
  terms: readonly QueryTerm[],
  earlier: Uint8Array,
): Promise<Uint8Array> {
  const { snapshot } = lookup;
  const demands = terms.filter(({ demand }) => demand !== 'should');
  if (demands.length === 0) return earlier;
  const excluded = earlier.slice();
  const requirements = new Map<unknown, QueryTerm[]>();
  for (const term of demands) {
    const key = isTagTerm(snapshot, term) && term.span ? term.field : term;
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
