// How likely a decision about a field is to be right: a logistic model of its grounds.
import type { Evidence } from '../recover/evidence.js';
import { CONFIDENCE_WEIGHTS } from './confidence-weights.js';

/** Why a field was decided as it was. */
export interface Grounds {
  /** `rules` if the committee's value stands, also that there is none; `recovery` if the value was found by its likeness. */
  readonly by: keyof typeof CONFIDENCE_WEIGHTS;
  readonly evidence: Evidence;
}

/** Keeps the log-odds of a probability that rounds to 0 or 1 within what the fit has seen. */
const MARGIN = 0.002;

export const logOdds = (probability: number): number =>
  Math.log((probability + MARGIN) / (1 - Math.min(1, probability) + MARGIN));

export function confidenceOf({ by, evidence }: Grounds): number {
  const weights: Readonly<Record<string, number>> = CONFIDENCE_WEIGHTS[by];
  let score = weights.bias;
  for (const name in evidence) score += evidence[name] * (weights[name] ?? 0);
  return 1 / (1 + Math.exp(-score));
}
