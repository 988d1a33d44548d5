import { areStrangers, evidenceOf } from './evidence.js';
import type { Profile } from './profile.js';
import { WEIGHTS } from './weights.js';

/** The chance, by a logistic model, that the evidence is of two groups of one template. */
export function chanceOf(evidence: Record<string, number>, weights: Record<string, number> = WEIGHTS): number {
  let score = weights.bias;
  for (const name in evidence) score += evidence[name] * weights[name];
  return 1 / (1 + Math.exp(-score));
}

export const likeness = (a: Profile, b: Profile): number => (areStrangers(a, b) ? 0 : chanceOf(evidenceOf(a, b)));
