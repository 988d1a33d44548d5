// The tree aligns by order. Values whose order differs between pages, such as the rows of a
// label–value block, are aligned here by what names them; so are values in attributes.

import { inlineLabel, looksLikeLabel, replacementsOf, trailOf, unseenNoteAround } from '@ternary/page';
import { captionOf } from '../rules/captions.js';
import type { Sample } from '../rules/sample.js';
import { NAMING, ownTests } from '../rules/tests.js';
import { strikerOf } from '../run/current.js';
import { labelStem, labelStemAt } from '../view/labels.js';
import { elementsOf, type Region, textsOf } from '../view/parsed-page.js';
import { prominenceOf } from '../view/prominence.js';
import type { Spot } from '../view/spot.js';
import { keyOf } from '../view/token-index.js';
import { valueAttributesOf } from './attributes.js';
import type { Column } from './column.js';
import { pageSignOf } from './signs.js';

/** Later tokens under one name are the items of a list, not fields. */
const MAX_ORDINAL = 12;
/** A number with the word for what it counts, which tells it from the other items of a mixed list: `3 bedrooms`. */
const COUNTED = /^\d[\d.,]* \p{L}{3,15}( \p{L}{2,15})?$/u;

/** Names tokens by the nearest named element around them, and the tags below it. */
export class Places {
  readonly #sample: Sample;
  readonly #regionsWith = new Map<string, number>();

  constructor(sample: Sample) {
    this.#sample = sample;
    for (const region of sample.regions) {
      const names = new Set<string>();
      for (const at of elementsOf(region)) for (const { test } of ownTests(region.page, at)) names.add(keyOf(test));
      for (const name of names) this.#regionsWith.set(name, (this.#regionsWith.get(name) ?? 0) + 1);
    }
  }

  /** An element's name in the template: of its names, the one that most regions have. */
  nameOf({ page }: Region, at: number): string | undefined {
    const needed = Math.min(2, this.#sample.regions.length);
    let [name, most]: [string | undefined, number] = [undefined, 0];
    for (const { test, strength } of ownTests(page, at)) {
      if (strength <= NAMING) break;
      const regions = this.#regionsWith.get(keyOf(test)) ?? 0;
      if (regions >= needed && regions * strength > most) [name, most] = [keyOf(test), regions * strength];
    }
    return name;
  }

  /** Such as `div.byline > a`, with `names` named elements in it. */
  pathOf(region: Region, at: number, names: number): string {
    const { page } = region;
    const steps: string[] = [];
    let missing = names;
    for (let up = at; up >= region.from && missing; up = page.tokens.parents[up]) {
      // A record's own classes tell odd from even, not one field from another.
      const name = page.isText(up) || up === region.from ? undefined : this.nameOf(region, up);
      steps.push(name ?? page.tokens.name(up));
      if (name) missing--;
    }
    return steps.reverse().join('>');
  }
}

/** Columns of the tokens that have the same label, or the same place under a named element. */
export function keyedColumns(sample: Sample, places: Places): Column[] {
  const columns = new Map<string, Map<Region, Spot>>();
  for (const region of sample.regions) {
    const { page } = region;
    const seen = new Map<string, number>();
    const add = (key: string, at: number, attribute?: string) => {
      const ordinal = seen.get(key) ?? 0;
      seen.set(key, ordinal + 1);
      if (ordinal >= MAX_ORDINAL) return;
      const column = columns.get(`${key}#${ordinal}`) ?? new Map<Region, Spot>();
      columns.set(`${key}#${ordinal}`, column.set(region, { first: at, last: at, attribute }));
    };
    // Where the other regions have their price, this one has the former price.
    const addReplacement = (struck: number) => {
      const [price] = replacementsOf(page.tokens, strikerOf(page, struck), region.from);
      const [path, text] = [places.pathOf(region, struck, 1), price ? page.textAfter(price.at - 1) : -1];
      if (price && !seen.has(path) && places.pathOf(region, text, 1) !== path) add(path, text);
    };
    const { headline } = prominenceOf(page);
    if (!sample.ofRecords && headline >= 0) add('headline', headline);
    const section = sample.ofRecords ? undefined : trailOf(page.tokens).at(-1);
    if (section !== undefined) add('section', section);
    for (const at of textsOf(region)) {
      // Neither is counted among the texts of its place, which it has on some pages only.
      const kind = strikerOf(page, at) >= 0 ? 'struck' : unseenNoteAround(page, at) >= 0 ? 'unseen' : undefined;
      if (kind) {
        add(`${kind} ${places.pathOf(region, at, 1)}`, at);
        if (kind === 'struck') addReplacement(at);
        continue;
      }
      const label = sample.labelBefore(region, at);
      const opening = inlineLabel(page.tokens.text(at));
      if (label >= 0) add(`after ${labelStemAt(page, label)}`, at);
      const caption = captionOf(sample, page, at);
      if (caption >= 0) add(`before ${labelStemAt(page, caption)}`, at);
      const sign = pageSignOf(sample, page, at);
      if (sign) add(`sign ${sign}`, at);
      if (opening) add(`opening ${labelStem(opening)}`, at);
      if (COUNTED.test(page.tokens.text(at)))
        add(`counting ${labelStem(page.tokens.text(at).replace(/[\d.,]/g, ''))}`, at);
      if (label >= 0 && looksLikeLabel(page, label)) continue;
      add(places.pathOf(region, at, 1), at);
      // Its other classes may tell a state, as a colour does whether it is in stock.
      const holder = page.tokens.parents[at];
      const classes = holder > region.from ? page.tokens.classes(holder) : [];
      const before = page.textBefore(at);
      if (classes.length > 1 && before >= region.from && !sample.ofRecords)
        add(
          `${page.tokens.name(holder)} in ${places.pathOf(region, page.tokens.parents[holder], 1)} after ${places.pathOf(region, before, 1)}`,
          at,
        );
    }
    for (const at of elementsOf(region)) {
      for (const attribute of valueAttributesOf(page, at))
        add(`${places.pathOf(region, at, 1)}@${attribute}`, at, attribute);
    }
  }
  return [...columns.values()];
}
