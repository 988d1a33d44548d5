// Taught fields that are empty on more pages than their examples lead one to expect.
import { itemsOf } from '../examples.js';
import type { Field } from '../format.js';
import { dataOf, isEmpty, isFormerPrice } from '../run/fields.js';
import type { Page, ParsedPage } from '../view/parsed-page.js';

/** A gap is reported if pages picked at random would all have the field less often than this; and from so many empty pages on. */
const UNLIKELY = { chance: 0.3, pages: 3 };

export interface Gap {
  readonly field: string;
  readonly empty: readonly Page[];
}

/** An example that says a page lacks a field shows that its gaps are known. */
export function gapsIn(pages: ReadonlyMap<ParsedPage, Page>, fields: readonly Field[]): Gap[] {
  return fields.flatMap((field) => {
    const { name } = field;
    const given = [...pages.values()].flatMap(({ examples = {} }) =>
      Object.hasOwn(examples, name) && examples[name] !== undefined ? [itemsOf(examples[name])] : [],
    );
    if (field.fill === 1 || isFormerPrice(field) || given.some(({ length }) => length === 0)) return [];
    const empty = [...pages].flatMap(([{ whole }, page]) => (isEmpty(dataOf([field], whole)[name]) ? [page] : []));
    const chance = (1 - empty.length / pages.size) ** given.length;
    return empty.length >= UNLIKELY.pages && chance < UNLIKELY.chance ? [{ field: name, empty }] : [];
  });
}
