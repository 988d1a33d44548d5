// An even spread of a list's items misses what few of them have: one more cell, a badge, or other words around a value.
import { TokenKind, type Tokens } from '@ternary/tokenizer';
import { sumOf } from '../collections.js';

/** The tokens from..to-1, which are siblings and what they hold. */
export interface Item {
  readonly tokens: Tokens;
  readonly from: number;
  readonly to: number;
}

/** One item shows that a trait exists, and it takes a few to tell its template from its data. */
const EXAMPLES = 3;
/** So many traits are told apart in one respect of one place, and all later ones count as one. */
const MAX_TRAITS = 8;
/** No table is wider. Later siblings are a list in the item, and share one place. */
const MAX_ORDINAL = 64;
/** Items with more places than this among them are documents, and further places are not noted. */
const MAX_PLACES = 5000;
/** A text's fixed words show in its start. */
const FORM_LENGTH = 40;
/** No class or text is this. */
const OTHER = '\n';

interface Trait {
  /** How often all the items have it, and how often those that are taken anyway. */
  count: number;
  shown: number;
  /** The first few of the other items that have it. */
  readonly examples: number[];
}

type Traits = Map<string | number, Trait>;

/** Where a token stands in its item, by the tags down to it and the ordinal of each among its like. */
interface Place {
  readonly inner: Map<string, Place[]>;
  /** An element's number of children, or that there is a text. */
  readonly structure: Traits;
  /** An element's classes, or a text's first word. */
  readonly opening: Traits;
  /** A text without its numbers, such as `Ships in 0 days`. */
  readonly form: Traits;
}

const newPlace = (): Place => ({ inner: new Map(), structure: new Map(), opening: new Map(), form: new Map() });
const withoutNumbers = (text: string) => text.replace(/\d+/g, '0');

function placesIn(items: readonly Item[], isTaken: (nth: number) => boolean): Place[] {
  const [root, places] = [newPlace(), [] as Place[]];
  let nth = 0;
  const note = (traits: Traits, value: string | number) => {
    const key = traits.size < MAX_TRAITS || traits.has(value) ? value : OTHER;
    let trait = traits.get(key);
    if (!trait) {
      trait = { count: 0, shown: 0, examples: [] };
      traits.set(key, trait);
    }
    trait.count++;
    if (isTaken(nth)) trait.shown++;
    else if (trait.examples.length < EXAMPLES && trait.examples.at(-1) !== nth) trait.examples.push(nth);
  };
  // A stack, since an item may nest as deep as a page does.
  const pending: [around: Place, from: number, to: number][] = [];
  const ordinals = new Map<string, number>();
  for (; nth < items.length; nth++) {
    const { tokens } = items[nth];
    pending.push([root, items[nth].from, items[nth].to]);
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [around, from, to] = next;
      let children = 0;
      ordinals.clear();
      for (let at = from; at < to; at = Math.max(at, tokens.ends[at]) + 1, children++) {
        const isText = tokens.kinds[at] === TokenKind.Text;
        const name = isText ? '' : tokens.name(at);
        const ordinal = ordinals.get(name) ?? 0;
        ordinals.set(name, Math.min(ordinal + 1, MAX_ORDINAL));
        let place = around.inner.get(name)?.[ordinal];
        if (!place) {
          if (places.length >= MAX_PLACES) continue;
          place = newPlace();
          places.push(place);
          around.inner.set(name, [...(around.inner.get(name) ?? []), place]);
        }
        if (isText) {
          const form = withoutNumbers(tokens.text(at).slice(0, FORM_LENGTH));
          const space = form.indexOf(' ');
          note(place.structure, 0);
          note(place.opening, space < 0 ? form : form.slice(0, space));
          note(place.form, form);
        } else {
          const classes = tokens.attribute(at, 'class');
          note(place.opening, classes ? withoutNumbers(classes) : '');
          pending.push([place, at + 1, tokens.ends[at]]);
        }
      }
      note(around.structure, children);
    }
  }
  return places;
}

/** Where most items differ, as names do, none is odd. */
function telling(traits: Traits): Trait[] {
  const all = [...traits.values()];
  return 2 * (traits.get(OTHER)?.count ?? 0) < sumOf(all, ({ count }) => count) ? all : [];
}

/**
 * The items that show what the taken ones lack, by their numbers. The most wanted are first: an example of each trait
 * before a second of any, structure before words, and the common before the rare.
 */
export function oddItems(items: readonly Item[], isTaken: (nth: number) => boolean): number[] {
  const places = placesIn(items, isTaken);
  const byCount = (traits: Trait[]) => traits.sort((a, b) => b.count - a.count);
  const traits = [
    ...byCount(places.flatMap(({ structure }) => [...structure.values()])),
    ...byCount(places.flatMap(({ opening, form }) => [...telling(opening), ...telling(form)])),
  ];
  const odd = new Set<number>();
  for (let had = 0; had < EXAMPLES; had++)
    for (const { shown, examples } of traits) {
      const example = examples[had - shown];
      if (example !== undefined) odd.add(example);
    }
  return [...odd];
}
