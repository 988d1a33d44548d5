// The values of a field, counted over all matches.
import { fieldsOf, textOf } from '../document.js';
import type { Snapshot } from '../segments/snapshot.js';
import { exactFilterOf } from './terms.js';

/** In the option `facets`: whichever are worth showing. */
export const USEFUL_FACETS = '*';
/** They are chosen from the commonest fields of the first hits. Each candidate costs the reading of its column. */
export const CHOSEN: Readonly<Record<'hits' | 'candidates' | 'fields', number>> = {
  hits: 20,
  candidates: 16,
  fields: 5,
};
/** A longer value is a sentence, and no label. */
const MAX_LABEL_LENGTH = 40;

export interface FacetValue {
  readonly value: string;
  /** How many of the matches have it. */
  readonly count: number;
  /** Added to the query after a space, this leaves exactly those. */
  readonly filter: string;
}

type Counts = [value: string, count: number][];

/** The commonest first. Documents that have one leader count once. */
export async function countsOf(
  snapshot: Snapshot,
  name: string,
  isCounted: (document: number) => boolean,
  leaders?: Int32Array,
): Promise<Counts> {
  const tallies = new Map<string, number[]>();
  await snapshot.eachValue(name, (document, text) => {
    if (!isCounted(document)) return;
    const [things, thing] = [tallies.get(text), leaders?.[document] ?? document];
    if (!things) tallies.set(text, [thing]);
    else if (things.at(-1) !== thing) things.push(thing);
  });
  const counts: Counts = Array.from(tallies, ([value, things]) => [
    value,
    leaders ? new Set(things).size : things.length,
  ]);
  return counts.sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1));
}

/** Fields that have labels in these documents. Amounts and dates are better served by a range or the order. */
async function candidatesIn(snapshot: Snapshot, documents: readonly number[]): Promise<string[]> {
  const uses = new Map<string, number>();
  for (const number of documents) {
    const document = await snapshot.document(number);
    for (const [name, values] of fieldsOf(document)) {
      const areLabels = values.every((value) => {
        const text = textOf(value);
        return (
          typeof value !== 'object' && text.length <= MAX_LABEL_LENGTH && /\p{L}/u.test(text) && text !== document.title
        );
      });
      uses.set(name, (uses.get(name) ?? 0) + (areLabels ? values.length && 1 : -1));
    }
  }
  const names = [...uses].filter(([, count]) => count > 0).sort(([, a], [, b]) => b - a);
  return names.slice(0, CHOSEN.candidates).map(([name]) => name);
}

/**
 * The share of the matches that the first values lead to in groups. It is 0 for a field whose values all differ, and for
 * one that says the same wherever it stands, such as `Cart empty`.
 */
function meritOf(counts: Counts, limit: number, total: number): number {
  const groups = counts.slice(0, limit).filter(([, count]) => count > 1 && count < total);
  return counts.length < 2 ? 0 : Math.min(1, groups.reduce((sum, [, count]) => sum + count, 0) / total);
}

interface FacetRequest {
  /** The index's name for each one that is asked for. */
  readonly names: ReadonlyMap<string, string>;
  /** The hits by which useful ones are chosen. */
  readonly first?: readonly number[];
  readonly limit: number;
  /** Which documents are one hit, and how many hits the matches are. */
  readonly leaders?: Int32Array;
  readonly total: number;
}

export async function facetsOf(
  snapshot: Snapshot,
  documents: Int32Array,
  { names, first, limit, leaders, total }: FacetRequest,
): Promise<Record<string, FacetValue[]>> {
  const isMatch = new Uint8Array(names.size > 0 || first ? snapshot.size : 0);
  if (isMatch.length > 0) for (const document of documents) isMatch[document] = 1;
  const count = async (name: string, key = name) => ({
    key,
    name,
    counts: await countsOf(snapshot, name, (document) => isMatch[document] === 1, leaders),
  });
  const [facets, candidates]: Awaited<ReturnType<typeof count>>[][] = [[], []];
  for (const [key, name] of names) facets.push(await count(name, key));
  if (first) {
    const taken = new Set(names.values());
    const tags = ['site', 'table'].filter((name) => snapshot.tags.has(name) && !taken.has(name));
    for (const name of tags) facets.push(await count(name));
    for (const name of new Set([...(await candidatesIn(snapshot, first)), ...snapshot.tags]))
      if (!taken.has(name) && !tags.includes(name)) candidates.push(await count(name));
    const merits = new Map(candidates.map((each) => [each, meritOf(each.counts, limit, total)]));
    const useful = [...merits].filter(([, merit]) => merit > 0).sort(([, a], [, b]) => b - a);
    facets.push(...useful.slice(0, CHOSEN.fields).map(([each]) => each));
  }
  return Object.fromEntries(
    facets.map(({ key, name, counts }) => [
      key,
      counts.slice(0, limit).map(([value, count]) => ({ value, count, filter: exactFilterOf(name, value) })),
    ]),
  );
}
