import type { Row } from './columns.js';
import { Pairing, type Weights } from './scoring.js';
import { areSiblings, doubtOf } from './siblings.js';
import type { Thing } from './thing.js';
import { conflictsOf, isPackOfOne } from './variants.js';
import { WEIGHTS } from './weights.js';

export interface Pair {
  /** The places of the rows in their tables. */
  readonly left: number;
  readonly right: number;
  /** The chance that they are the same thing; 1 only by a person's word. */
  readonly confidence: number;
  readonly reasons: readonly string[];
}

export interface MatchOptions {
  /** A person's word on pairs of rows, which holds whatever the rows say. */
  readonly verdicts?: readonly (Pick<Pair, 'left' | 'right'> & { readonly isSame: boolean })[];
}

/** In log odds. The tables that the weights were fitted on have no GTINs, and their labels are lenient on variants. */
const SAME_GTIN = 12;
const OTHER_GTIN = -12;
const NO_VARIANT_OF = -12;
/** A pair that is less likely than this is wrong too often to be worth showing, whatever it would add to a score. */
const LEAST_CHANCE = 0.35;

/** The most for a pair that may be siblings. */
const DOUBTED_CHANCE = 0.6;

const sharedGtin = (a: Thing, b: Thing) => a.gtins.find((gtin) => b.gtins.includes(gtin));

function reasonsFor({ comparer }: Pairing, a: Thing, b: Thing): string[] {
  const { trigrams, priceNear, otherCode, otherNumber, agreed, disagreed } = comparer.evidenceOf(a, b);
  const [gtin, code] = [sharedGtin(a, b), comparer.sharedCode(a, b)?.code];
  const shared = [...a.variant.keys()].filter((respect) => b.variant.has(respect));
  const others = conflictsOf(a.variant, b.variant);
  return [
    gtin && `same GTIN ${gtin.replace(/^0/, '')}`,
    code && `same model number ${code.toUpperCase()}`,
    trigrams > 0.999 ? 'same name' : `names ${Math.round(100 * trigrams)}% alike`,
    ...shared.map((respect) => `${others.includes(respect) ? 'but another' : 'same'} ${respect}`),
    agreed > 0 && disagreed === 0 && 'other fields agree',
    priceNear > 0.5 && 'prices are close',
    otherCode > 0 && 'but other model numbers',
    otherNumber > 0 && 'but other numbers in the names',
    disagreed > 0 && 'but another field differs',
  ].filter((reason) => typeof reason === 'string' && reason !== '') as string[];
}

/** Where a GTIN or a model number says that two rows are one product, a shop has only described it loosely. */
function vetoOf({ comparer }: Pairing, a: Thing, b: Thing): number {
  if (a.gtins.length > 0 && b.gtins.length > 0) return sharedGtin(a, b) ? SAME_GTIN : OTHER_GTIN;
  const isOther =
    conflictsOf(a.variant, b.variant).length > 0 ||
    areSiblings(a, b) ||
    (isPackOfOne(a.variant, b.variant) && !((comparer.sharedCode(a, b)?.worth ?? 0) >= 1));
  return isOther ? NO_VARIANT_OF : 0;
}

/** @internal */
export function pairsOf(pairing: Pairing, weights: Weights, { verdicts = [] }: MatchOptions = {}): Pair[] {
  const refused = new Set(verdicts.flatMap(({ left, right, isSame }) => (isSame ? [] : `${left} ${right}`)));
  const likely: { left: number; right: number; odds: number }[] = [];
  for (const [pair, own] of pairing.odds(weights, (a, b) => vetoOf(pairing, a, b) < 0)) {
    const [left, right] = pairing.rowsOf(pair);
    const odds = own + vetoOf(pairing, pairing.left[left], pairing.right[right]);
    if (odds > Math.log(LEAST_CHANCE / (1 - LEAST_CHANCE)) && !refused.has(`${left} ${right}`))
      likely.push({ left, right, odds });
  }
  const pairs: Pair[] = verdicts.flatMap(({ left, right, isSame }) =>
    isSame ? { left, right, confidence: 1, reasons: ['confirmed'] } : [],
  );
  const [lefts, rights] = [new Set(pairs.map(({ left }) => left)), new Set(pairs.map(({ right }) => right))];
  for (const { left, right, odds } of likely.sort((a, b) => b.odds - a.odds)) {
    if (lefts.has(left) || rights.has(right)) continue;
    lefts.add(left);
    rights.add(right);
    const [a, b] = [pairing.left[left], pairing.right[right]];
    const doubt = sharedGtin(a, b) ? undefined : doubtOf(a, b);
    const confidence = Math.min(doubt ? DOUBTED_CHANCE : 0.99, Math.round(100 / (1 + Math.exp(-odds))) / 100);
    pairs.push({ left, right, confidence, reasons: reasonsFor(pairing, a, b).concat(doubt ?? []) });
  }
  return pairs.sort((a, b) => a.left - b.left);
}

/** The rows of two tables that are the same thing, in the order of the left. No row is in two pairs, unless a person said so. */
export function match(left: readonly Row[], right: readonly Row[], options: MatchOptions = {}): Pair[] {
  return left.length > 0 && right.length > 0 ? pairsOf(new Pairing(left, right), WEIGHTS, options) : [];
}
