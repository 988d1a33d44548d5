// From evidence to a choice, with the probability that it is right.
import { groupBy, maxBy, sumOf } from '../collections.js';
import type { Described, Evidence } from './evidence.js';

/** The best this many candidates hold nearly all the probability. */
const COMPARED = 12;

/** What each piece of evidence counts for, in log-odds; `none` is the score of the field being absent. */
export type Weights = Readonly<Record<string, number>>;

export interface Entry {
  readonly candidate: Described;
  /** Entries that are rated together have the same names in the same order. */
  readonly evidence: Evidence;
}

export interface Rated {
  readonly candidate: Described;
  readonly probability: number;
}

function scoreOf(evidence: Evidence, weights: readonly number[]): number {
  let [score, nth] = [0, 0];
  for (const name in evidence) score += evidence[name] * weights[nth++];
  return score;
}

/** The probability of each candidate. What they leave to 1 is that of none being the field's value. */
export function rate(entries: readonly Entry[], weights: Weights): Rated[] {
  const inOrder = Object.keys(entries[0]?.evidence ?? {}).map((name) => weights[name] ?? 0);
  const odds = entries.map(({ evidence }) => Math.exp(scoreOf(evidence, inOrder)));
  const total = sumOf(odds, Number) + Math.exp(weights.none);
  return entries.map(({ candidate }, nth) => ({ candidate, probability: odds[nth] / total }));
}

/** The F1 of two lists' items; of two values, whether they are equal. */
export function overlap(key: string, other: string): number {
  return overlapOf(itemsOf(key), itemsOf(other));
}

const itemsOf = (key: string) => new Set(key.split('\n'));

function overlapOf(items: ReadonlySet<string>, others: ReadonlySet<string>): number {
  return (2 * [...items].filter((item) => others.has(item)).length) / (items.size + others.size);
}

/**
 * The candidates that are expected to be most right, and how right. Lists that differ by an item or two
 * support each other, and so do the places that say the same.
 */
export function rank(rated: readonly Rated[]): Rated[] {
  const likeliest = [...groupBy(rated, ({ candidate }) => candidate.key).values()]
    .map((same) => ({
      candidate: (maxBy(same, (each) => each.probability) as Rated).candidate,
      probability: sumOf(same, (each) => each.probability),
    }))
    .sort((a, b) => b.probability - a.probability)
    .slice(0, COMPARED);
  const sets = likeliest.map(({ candidate, probability }) => ({ items: itemsOf(candidate.key), probability }));
  const expected = likeliest.map(({ candidate }, nth) => ({
    candidate,
    probability: sumOf(sets, (other) => other.probability * overlapOf(sets[nth].items, other.items)),
  }));
  return expected.sort((a, b) => b.probability - a.probability);
}
