// How well a rule for a list does on the examples.
import type { Chain, Landmark } from '@ternary/expressions';
import { valueKey } from '@ternary/values';
import { meanOf } from '../collections.js';
import type { ItemReading, Reach } from '../format.js';
import { itemsIn, valuesIn } from '../run/list.js';
import { locate, stretch } from '../run/locate.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { spotOf } from '../view/spot.js';
import { ROUNDING } from './committee.js';
import type { Way } from './ways.js';

/** Raising a rule's F1 on the examples to this power lets accuracy outweigh any prior. */
const ACCURACY = 6;
/** The least score of a rule that starts with the given opening, and goes on otherwise than was guessed. The other pages can outweigh that. */
const OTHER_SEQUEL = 0.93;
/** What is left of the score of a rule that starts before the given opening. */
const OTHER_OPENING = 0.8;

/** An item of a list, and the marks and readings that give it. */
export interface Item {
  readonly at: Region;
  readonly ways: readonly Way[];
}

/** A region and the items of the list in it. */
export interface ListExample {
  readonly region: Region;
  readonly items: readonly Item[];
  /** For a list of values, their folded texts. Records are told apart by where they stand. */
  readonly texts?: readonly string[];
  /** If only the list's opening was given, how many of the texts that is. Whether and how it goes on is a guess. */
  readonly opening?: number;
}

export interface ListTrainingSet {
  readonly examples: readonly ListExample[];
  readonly lacking: readonly Region[];
  /** Whether a person gave the examples, so that every item counts and rules are refined to fit them. */
  readonly certain: boolean;
}

export interface ScopeLead {
  readonly chain?: Chain;
  readonly reach: Reach;
  readonly prior: number;
  readonly family: string;
}

export interface ItemLead {
  readonly landmark: Landmark;
  /** What stands before each item: one of some labels, or the start of its row. */
  readonly via?: Landmark;
  readonly except?: Landmark;
  readonly reading: ItemReading;
  readonly strength: number;
  readonly family: string;
  readonly merit: number;
}

export interface Trial {
  readonly scope: ScopeLead;
  readonly start: ItemLead;
  readonly scores: readonly number[];
  readonly weight: number;
}

/** What an item is known by: a text, or a number for where it stands. */
type Key = string | number;

export const first = (landmark: Landmark): Chain => ({ from: 'start', landmarks: [landmark] });

export function priorOfTrial(scope: ScopeLead, start: ItemLead): number {
  return start.merit * (scope.chain ? scope.prior * (0.85 + 0.15 * start.strength) : start.strength);
}

export const eachOf = ({ via, landmark }: ItemLead): Chain => ({
  from: 'start',
  landmarks: via ? [via, landmark] : [landmark],
});

const spanKey = ({ tokens }: ParsedPage, from: number, to: number) => from * (tokens.length + 1) + to;

/** Tries rules on a training set. */
export class ListScorer {
  readonly #training: ListTrainingSet;
  readonly #wanted: Set<Key>[];
  /** Whether each example's items have nothing but attributes, so that only their places tell them apart. */
  readonly #textless: boolean[];
  readonly #scores = new Map<ItemLead, Map<Region | undefined, number>[]>();
  /** Many chains lead to few stretches. Each is kept as one object, by which its scores are known. */
  readonly #scopes = new Map<Region, { byLead: Map<ScopeLead, Region | undefined>; byKey: Map<number, Region> }>();
  readonly #keys = new Map<string, string[]>();

  constructor(training: ListTrainingSet) {
    this.#training = training;
    this.#textless = training.examples.map(({ items }) => !items.some(({ at }) => spotOf(at)));
    this.#wanted = training.examples.map(
      ({ items, texts }, nth) => new Set<Key>(texts ?? items.flatMap(({ at }) => this.keysOf(nth, at, {}))),
    );
  }

  /** What an item is known by. Records that hold the same texts are one, whichever of their wrappers is marked. */
  keysOf(nth: number, item: Region, reading: ItemReading): Key[] {
    if (!this.#training.examples[nth].texts) {
      const spot = spotOf(item);
      if (spot) return [spanKey(item.page, spot.first, spot.last)];
      return this.#textless[nth] ? [-1 - item.from] : [];
    }
    const id = `${nth} ${item.from} ${item.to} ${JSON.stringify(reading)}`;
    const keys = this.#keys.get(id) ?? valuesIn(item, reading).map((text) => valueKey(text) || text);
    this.#keys.set(id, keys);
    return keys;
  }

  wants(nth: number, key: Key): boolean {
    return this.#wanted[nth].has(key);
  }

  itemsOf(scope: ScopeLead, start: ItemLead, region: Region): Region[] {
    const within = this.#scopeIn(scope, region);
    return within ? itemsIn(within, eachOf(start), start.reading, start.except && first(start.except)) : [];
  }

  try(scope: ScopeLead, start: ItemLead): Trial {
    const { examples, lacking, certain } = this.#training;
    const scores = examples.map((_, nth) => this.#scoreOn(nth, scope, start));
    const intrusions =
      lacking.filter((region) => this.itemsOf(scope, start, region).length).length * (certain ? 2 : 0.5);
    const prior = priorOfTrial(scope, start);
    const accuracy = meanOf(scores, (score) => score ** ACCURACY) * (certain ? meanOf(scores, Number) : 1);
    return { scope, start, scores, weight: (prior * accuracy * examples.length) / (examples.length + intrusions) };
  }

  /** Whether a rule may weigh `least`. Most rules show on their first example that they cannot. */
  mayReach(least: number, scope: ScopeLead, start: ItemLead): boolean {
    const { length } = this.#training.examples;
    const prior = priorOfTrial(scope, start);
    let loss = 0;
    for (let nth = 0; nth < length; nth++) {
      loss += (1 - this.#scoreOn(nth, scope, start) ** ACCURACY) / length;
      if (prior * (1 - loss) + ROUNDING < least) return false;
    }
    return true;
  }

  #scoreOn(nth: number, scope: ScopeLead, start: ItemLead): number {
    const { examples } = this.#training;
    let known = this.#scores.get(start);
    if (!known) {
      known = examples.map(() => new Map());
      this.#scores.set(start, known);
    }
    const { region } = examples[nth];
    const within = this.#scopeIn(scope, region);
    let score = known[nth].get(within);
    if (score === undefined) {
      score = this.#score(nth, this.itemsOf(scope, start, region), start.reading);
      known[nth].set(within, score);
    }
    return score;
  }

  #scopeIn(scope: ScopeLead, region: Region): Region | undefined {
    if (!scope.chain) return region;
    let known = this.#scopes.get(region);
    if (!known) {
      known = { byLead: new Map(), byKey: new Map() };
      this.#scopes.set(region, known);
    }
    const { byLead, byKey } = known;
    let within = byLead.get(scope);
    if (within || byLead.has(scope)) return within;
    const mark = locate(scope.chain, region);
    if (mark >= 0) {
      const found = stretch(region, mark, scope.reach);
      const key = spanKey(region.page, found.from, found.to);
      within = byKey.get(key) ?? found;
      byKey.set(key, within);
    }
    byLead.set(scope, within);
    return within;
  }

  #score(nth: number, items: readonly Region[], reading: ItemReading): number {
    const { texts = [], opening } = this.#training.examples[nth];
    const f1 = this.#f1(nth, items, reading);
    if (opening === undefined || f1 === 0) return f1;
    const keys = items.flatMap((item) => this.keysOf(nth, item, reading));
    const opens = texts.slice(0, opening).every((text, at) => keys[at] === text);
    return f1 === 1 && keys.length >= texts.length
      ? 1
      : opens
        ? Math.max(OTHER_SEQUEL, f1 < 1 ? f1 : 0)
        : f1 * OTHER_OPENING;
  }

  #f1(nth: number, items: readonly Region[], reading: ItemReading): number {
    const found = new Set<Key>();
    let keys = 0;
    for (const item of items) {
      for (const key of this.keysOf(nth, item, reading)) {
        keys++;
        if (this.wants(nth, key)) found.add(key);
      }
    }
    const hits = found.size;
    const given = this.#training.examples[nth].texts?.length ?? 0;
    // A second copy of the list counts against a rule; equal items in the example do not.
    return (2 * hits) / (Math.max(hits, keys - Math.max(0, given - this.#wanted[nth].size)) + this.#wanted[nth].size);
  }
}
