// A list and the pages that it leads to show the same values, and one may say what they are where the other does not.
import { spread } from '@ternary/page/internal';
import { kindNamed } from '@ternary/schemas';
import { type Data, editFields, extract, type Field, type RecordsField, rowListOf } from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';
import { type Learnt, listingsOf } from './listings.js';
import type { Job, Misfit } from './pass.js';

/** Rows are compared with so many of their pages, of which at least so many must have the same value, and none another. */
const PAGES = { compared: 8, agreeing: 3 };

/** A name that only says what the values look like is worth least, and one from a class less than a label's or a kind's. */
function worthOf(field: Field): number {
  if (/^(texts?|number)$|_\d$/.test(field.name)) return 0;
  const isHeaded = 'rules' in field && field.rules.some((rule) => 'find' in rule && rule.find.includes('table-header'));
  return isHeaded || 'label' in field || kindNamed(field.name) ? 2 : 1;
}

/** The new names of the `fields` whose values some of the `others` have under a better name. */
function namesFrom(
  fields: readonly Field[],
  others: readonly Field[],
  pairs: readonly (readonly Data[])[],
): [from: string, to: string][] {
  const taken = new Set(fields.map(({ name }) => name));
  return fields.flatMap((field) => {
    const isTwin = (other: Field) => {
      const both = pairs
        .map(([ours, theirs]) => [ours[field.name], theirs[other.name]])
        .filter((two) => two.every(hasValue));
      return both.length >= PAGES.agreeing && both.every(([a, b]) => JSON.stringify(a) === JSON.stringify(b));
    };
    const twin = others.find((other) => !taken.has(other.name) && worthOf(other) > worthOf(field) && isTwin(other));
    if (!twin) return [];
    taken.add(twin.name);
    return [[field.name, twin.name]];
  });
}

/** The tables, with the better name for each column that a list and its pages share. Those that `isFixed` keep theirs. */
export async function withNamesShared<Table extends Learnt<Misfit>>(
  job: Job,
  given: readonly Table[],
  isFixed: (table: Table) => boolean,
): Promise<Table[]> {
  const tables = [...given];
  const rename = (nth: number, names: readonly (readonly string[])[]) => {
    if (names.length > 0 && !isFixed(given[nth]))
      tables[nth] = { ...tables[nth], wrapper: editFields(tables[nth].wrapper, { rename: Object.fromEntries(names) }) };
  };
  for (const [nth, listing] of (await listingsOf(job, given)).entries()) {
    if (!listing || rowListOf(given[listing.target].wrapper.fields)) continue;
    const { group, wrapper } = tables[listing.target];
    const pairs: Data[][] = [];
    for (const { state } of spread(
      group.filter(({ state }) => listing.rows.has(state.source)),
      PAGES.compared,
    ))
      pairs.push([
        listing.rows.get(state.source) as Data,
        extract(wrapper, await job.draft.page(state.id), job.extraction).data,
      ]);
    const list = rowListOf(given[nth].wrapper.fields) as RecordsField;
    rename(
      nth,
      namesFrom(list.fields, wrapper.fields, pairs).map(([from, to]) => [`${list.name}.${from}`, to]),
    );
    rename(
      listing.target,
      namesFrom(
        wrapper.fields,
        list.fields,
        pairs.map((pair) => pair.toReversed()),
      ),
    );
  }
  return tables;
}
