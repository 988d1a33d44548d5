// The words that stand for each kind, and which kind a name means.
import { remembering, wordsOf } from '@ternary/tokenizer';
import { KINDS } from './catalogue.js';
import { GENERAL } from './labels/general.js';
import { GOODS } from './labels/goods.js';
import { PLACES } from './labels/places.js';
import { SYNONYMS } from './labels/synonyms.js';
import { WORKS } from './labels/works.js';

/** In a field's name these say whose it is, and not what: `product_title` is a title. */
const OWNERS = new Set(
  'the product item article post page book movie film job event recipe listing main current total of number'.split(' '),
);

const plain = (word: string) =>
  word
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize();

/** The words of a label, class or key, without case and accents. `Item #` is `item no`, and `Room(s)` is `room`. */
export function plainWordsOf(written: string): string[] {
  if (!/[^ -"$-')-~]/.test(written)) return wordsOf(written);
  const text = written.replace(/(?<=\p{L}) ?[#№]/gu, ' no ').replace(/(?<=\p{L})\(\p{Ll}{1,3}\)/gu, '');
  return wordsOf(text).map(plain);
}

/** Words as one term, so that `Art.-Nr.`, `artNr` and `artnr` agree. An English plural is its singular. */
export function termOf(words: readonly string[]): string {
  const term = words.join('');
  return term.length > 3 && term.endsWith('s') ? term.slice(0, -1) : term;
}

interface Index {
  /** By term, the kinds that have it as a name or as a label. */
  readonly named: ReadonlyMap<string, readonly string[]>;
  readonly labelled: ReadonlyMap<string, readonly string[]>;
  /** The first words of the terms that have several, joined. */
  readonly openings: ReadonlySet<string>;
  namesOf(kind: string): readonly string[];
  labelsOf(kind: string): readonly string[];
}

function indexed(entries: readonly (readonly [string, readonly string[]])[], openings: Set<string>) {
  const kinds = new Map<string, string[]>();
  for (const [kind, texts] of entries) {
    for (const words of texts.map(plainWordsOf).filter(({ length }) => length > 0)) {
      for (let count = 1; count < words.length; count++) openings.add(words.slice(0, count).join(''));
      const term = termOf(words);
      kinds.set(term, [...(kinds.get(term) ?? []), kind]);
    }
  }
  return kinds;
}

let index: Index | undefined;

export function indexOfTerms(): Index {
  if (index) return index;
  const openings = new Set<string>();
  const kinds = Object.entries(KINDS);
  const names = [
    ...kinds.map(([kind]) => [kind, [kind]] as const),
    ...kinds.map(([kind, { names }]) => [kind, names] as const),
  ];
  const labels = Object.entries({ ...GENERAL, ...GOODS, ...WORKS, ...PLACES }).map(
    ([kind, all]) => [kind, all.split(/[|\n]/)] as const,
  );
  const [named, labelled] = [indexed(names, openings), indexed(labels, openings)];
  const termsIn = (all: typeof named) =>
    remembering((kind) => [...all.keys()].filter((term) => all.get(term)?.includes(kind)));
  index = { named, labelled, openings, namesOf: termsIn(named), labelsOf: termsIn(labelled) };
  return index;
}

let synonyms: readonly (readonly string[])[] | undefined;

/** The terms that mean the same as one that is of no kind. */
export function synonymsOf(term: string): readonly string[] {
  synonyms ??= SYNONYMS.split('\n').map((line) => line.split('|').map((label) => termOf(plainWordsOf(label))));
  return synonyms.find((terms) => terms.includes(term)) ?? [];
}

/** The kinds that a field's name or a label may mean, in any of the languages, the likeliest first: a `Código` is a reference or an SKU. */
export function kindsNamed(name: string): readonly string[] {
  const words = plainWordsOf(name);
  const exact = words.join('_');
  if (Object.hasOwn(KINDS, exact)) return [exact];
  const { named, labelled } = indexOfTerms();
  const own = words.filter((word) => !OWNERS.has(word));
  // Of a person or a firm, the name is the value: `author_name`.
  const unnamed = own.at(-1) === 'name' && own.length > 1 ? [own.slice(0, -1)] : [];
  const meant = [words, own, ...unnamed].map(termOf).map((term) => named.get(term) ?? labelled.get(term));
  return meant.find(Boolean) ?? [];
}

/** Such as `price` for `Preis`. */
export const kindNamed = (name: string): string | undefined => kindsNamed(name)[0];

/** Whether a name is one that English has for a kind, as `manufacturer` is for a brand, and no mere label of it. */
export const isNameOfKind = (name: string): boolean => indexOfTerms().named.has(termOf(plainWordsOf(name)));
