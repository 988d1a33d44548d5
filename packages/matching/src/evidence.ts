// What speaks for and against two rows being one thing.
import { Rarity, type Terms, termOf } from './terms.js';
import type { Thing } from './thing.js';
import { conflictsOf, isPackOfOne } from './variants.js';

/** Each is from 0 to 1, and the same whichever row comes first. */
export const EVIDENCE = [
  'trigrams',
  'words',
  'label',
  'text',
  'contained',
  'covered',
  'echoed',
  'sameCode',
  'codeInside',
  'otherCode',
  'nearCode',
  'sameNumbers',
  'otherNumber',
  'extraNumber',
  'otherWord',
  'variant',
  'pack',
  'priceNear',
  'priceFar',
  'agreed',
  'disagreed',
] as const;

export type Evidence = Record<(typeof EVIDENCE)[number], number>;

/** Two columns that hold the same: the places of their values, and how often those agree for one thing and by chance. */
export interface Twin {
  readonly left: number;
  readonly right: number;
  readonly same: number;
  readonly chance: number;
}

type Part = 'trigrams' | 'words' | 'label' | 'text';

/** The length of the start that two texts share. */
function sharedStart(one: string, other: string): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return at;
}

export class Comparer {
  readonly labels: Rarity;
  twins: readonly Twin[] = [];
  readonly #trigrams: Rarity;
  readonly #texts: Rarity;
  readonly #codes: Rarity;

  constructor(things: readonly Thing[]) {
    this.labels = new Rarity(things.map(({ label }) => label));
    this.#trigrams = new Rarity(things.map(({ trigrams }) => trigrams));
    this.#texts = new Rarity(things.map(({ text }) => text));
    this.#codes = new Rarity(things.map(({ codes }) => Int32Array.from(codes, (code) => termOf(code))));
  }

  /** The model number that both have, or that is inside the other's name, and that the fewest other rows have. */
  sharedCode(a: Thing, b: Thing): { code: string; isWhole: boolean; worth: number } | undefined {
    let best: ReturnType<Comparer['sharedCode']>;
    for (const [ours, theirs] of [
      [a, b],
      [b, a],
    ]) {
      for (const code of ours.codes) {
        if (!theirs.squashed.includes(code)) continue;
        const isWhole =
          !theirs.codes.some((other) => other !== code && other.includes(code)) || theirs.codes.includes(code);
        const worth = Math.min(1, code.length / 6) * Math.min(1, 2 / this.#codes.countOf(termOf(code)));
        if (worth + Number(isWhole) > (best ? best.worth + Number(best.isWhole) : 0)) best = { code, isWhole, worth };
      }
    }
    return best;
  }

  evidenceOf(a: Thing, b: Thing): Evidence {
    const sizes = (rarity: Rarity, part: Part) => [
      rarity.shared(a[part], a[part]) || 1,
      rarity.shared(b[part], b[part]) || 1,
    ];
    const cosine = (rarity: Rarity, part: Part, [one, other] = sizes(rarity, part)) =>
      rarity.shared(a[part], b[part]) / Math.sqrt(one * other);
    const { labels } = this;
    const [ours, theirs] = sizes(labels, 'words');
    const within = (part: 'label' | 'text') => [
      labels.shared(a.words, b[part]) / ours,
      labels.shared(b.words, a[part]) / theirs,
    ];
    const [inLabel, inText] = [within('label'), within('text')];
    const code = this.sharedCode(a, b);
    const haveCodes = a.codes.length > 0 && b.codes.length > 0 && !code;
    const isNear =
      haveCodes &&
      a.codes.some((one) => b.codes.some((other) => 2 * sharedStart(one, other) >= Math.min(one.length, other.length)));
    const lacked = (one: Thing, other: Thing) => one.numbers.filter((number) => !other.numbers.includes(number)).length;
    const [lackedByB, lackedByA] = [lacked(a, b), lacked(b, a)];
    const isPriced = a.price > 0 && b.price > 0 && (a.currency ?? b.currency) === (b.currency ?? a.currency);
    const gap = isPriced ? Math.abs(Math.log(a.price / b.price)) : 0;
    let [agreed, disagreed] = [0, 0];
    for (const { left, right, same, chance } of this.twins) {
      const [one, other] = [a.values[left], b.values[right]];
      if (one && one === other) agreed += Math.log(same / chance);
      else if (one && other) disagreed += Math.log((1 - chance) / (1 - same));
    }
    return {
      trigrams: cosine(this.#trigrams, 'trigrams'),
      words: cosine(labels, 'words', [ours, theirs]),
      label: cosine(labels, 'label'),
      text: cosine(this.#texts, 'text'),
      contained: Math.max(...inLabel),
      covered: Math.min(...inLabel),
      echoed: (inText[0] + inText[1]) / 2,
      sameCode: code?.isWhole ? code.worth : 0,
      codeInside: code && !code.isWhole ? code.worth : 0,
      otherCode: Number(haveCodes),
      nearCode: Number(isNear),
      sameNumbers: Number(a.numbers.length > lackedByB),
      otherNumber: Number(lackedByA > 0 && lackedByB > 0),
      extraNumber: Number(lackedByA + lackedByB > 0),
      otherWord: Math.min(this.#rarestLacked(a.words, b.text), this.#rarestLacked(b.words, a.text)),
      variant: Number(conflictsOf(a.variant, b.variant).length > 0),
      pack: Number(isPackOfOne(a.variant, b.variant)),
      priceNear: isPriced ? Math.max(0, 1 - 2 * gap) : 0,
      priceFar: Math.min(1, gap / 2),
      agreed: Math.min(1, agreed / 8),
      disagreed: Math.min(1, disagreed / 5),
    };
  }

  /** How rare the rarest word is that only `words` has, though other rows have it too: the word that tells two of a series apart. */
  #rarestLacked(words: Terms, other: Terms): number {
    const { labels } = this;
    let most = 0;
    for (const word of words)
      if (labels.countOf(word) > 1 && !other.includes(word)) most = Math.max(most, labels.weightOf(word));
    return most / labels.weightOf(0x3fffff);
  }
}

/** The columns of codes and details that agree on pairs which are beyond doubt, as Fellegi and Sunter weigh them. */
export function twinsOf(sure: readonly (readonly [Thing, Thing])[]): Twin[] {
  const found: Twin[] = [];
  const [width, height] = [0, 1].map((side) => sure[0]?.[side].values.length ?? 0);
  for (let left = 0; left < width; left++) {
    for (let right = 0; right < height; right++) {
      const both = sure.map(([a, b]) => [a.values[left], b.values[right]]).filter(([one, other]) => one && other);
      const rate = (shift: number) =>
        (both.filter(([one], nth) => one === both[(nth + shift) % both.length][1]).length + 1) / (both.length + 2);
      const [same, chance] = [rate(0), rate(both.length >> 1)];
      if (both.length >= 3 && same > 0.5 && same > 1.3 * chance) found.push({ left, right, same, chance });
    }
  }
  const best = found.sort((a, b) => b.same - a.same);
  return best.filter((twin, nth) =>
    best.slice(0, nth).every(({ left, right }) => left !== twin.left && right !== twin.right),
  );
}
