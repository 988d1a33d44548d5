// Taught fields that are empty on more pages than their examples lead one to expect.
import { spread } from '../collections.js';
import { itemsOf } from '../examples.js';
import type { Field, Layout, ValueField } from '../format.js';
import { recover } from '../recover/recover.js';
import { isSought } from '../recover/scorer.js';
import { isAnothers } from '../rules/place.js';
import { Sample } from '../rules/sample.js';
import { matchTemplate } from '../run/familiarity.js';
import { dataOf, isEmpty, isFormerPrice } from '../run/fields.js';
import { findValue } from '../run/value.js';
import type { Page, ParsedPage, Region } from '../view/parsed-page.js';

/** A gap is reported if pages picked at random would all have the field less often than this; and from so many empty pages on. */
const UNLIKELY = { chance: 0.3, pages: 3 };

/** Recovery is asked about so many of a field's empty pages, and believed from this probability on. */
const SOUGHT = { pages: 3, probability: 0.9 };

type Pages = ReadonlyMap<ParsedPage, Page>;

export interface Gap {
  readonly field: string;
  readonly empty: readonly Page[];
}

function examplesOf(pages: Pages, { name }: Field) {
  return [...pages.values()].flatMap(({ examples = {} }) =>
    Object.hasOwn(examples, name) && examples[name] !== undefined ? [itemsOf(examples[name])] : [],
  );
}

/** An example that says a page lacks a field shows that its gaps are known. */
function unexplainedGaps(pages: Pages, field: Field): ParsedPage[] {
  if (field.fill === 1 || isFormerPrice(field) || examplesOf(pages, field).some(({ length }) => length === 0))
    return [];
  return [...pages.keys()].filter(({ whole }) => isEmpty(dataOf([field], whole)[field.name]));
}

export function gapsIn(pages: Pages, fields: readonly Field[]): Gap[] {
  return fields.flatMap((field) => {
    const empty = unexplainedGaps(pages, field).map((parsed) => pages.get(parsed) as Page);
    const chance = (1 - empty.length / pages.size) ** examplesOf(pages, field).length;
    return empty.length >= UNLIKELY.pages && chance < UNLIKELY.chance ? [{ field: field.name, empty }] : [];
  });
}

/**
 * Where recovery is sure of a value on the pages that the rules miss, those only mark it up otherwise. Every page is then
 * taken to have the field, so that a miss is recovered with a warning, and is not taken for a page without it.
 */
export function withGapsChecked(pages: Pages, { fields, template }: Layout): Layout {
  const values = fields.filter((field) => field.type === 'value');
  const sample = new Sample([...pages.keys()].map(({ whole }) => whole));
  const isMissed = (field: ValueField, page: ParsedPage) => {
    const settled = values.flatMap((other) => {
      const { found } = findValue(other, page.whole);
      return found ? [[other, { found: [{ pieces: [found] }], probability: 1 }] as const] : [];
    });
    const options = recover(
      isSought(field) ? [field] : [],
      fields,
      [page.whole],
      matchTemplate(template, page),
      new Map(settled),
    );
    const { probability = 0, found: [guess] = [] } = options.get(field) ?? {};
    const examples = [...pages].flatMap(
      ([{ whole }, { examples }]) => (examples && findValue(field, whole).found?.at) || [],
    );
    // What every page has, such as the site's own phone number, only looks the part; and so does the next value of a block.
    const isOther = (at: Region) =>
      sample.sharing(page, page.textAfter(at.from - 1)) === 1 || isAnothers(sample, at, examples);
    return probability >= SOUGHT.probability && !guess?.pieces.some(({ at }) => at && isOther(at));
  };
  const checked = fields.map((field) => {
    // Recovery is too ready to take a post's categories for the tags that it lacks.
    if (field.type !== 'value') return field;
    const gaps = spread(unexplainedGaps(pages, field), SOUGHT.pages);
    // Nor does a page that lacks the label lack the field.
    const { label, ...unlabelled } = field;
    return gaps.length > 0 && gaps.every((page) => isMissed(field, page)) ? { ...unlabelled, fill: 1 } : field;
  });
  return { fields: checked, template };
}
