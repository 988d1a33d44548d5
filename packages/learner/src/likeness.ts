import { areStrangers, evidenceOf } from './evidence.js';
import type { Profile } from './profile.js';
import { WEIGHTS } from './weights.js';

/** The chance, by a logistic model, that the evidence is of two groups of one template. */
export function chanceOf(evidence: Record<string, number>, weights: Record<string, number> = WEIGHTS): number {
  let score = weights.bias;
  for (const name in evidence) score += evidence[name] * weights[name];
  return 1 / (1 + Math.exp(-score));
}

/** The share of their keys that JSON documents need in common: of the fewer, if one route gave both, and otherwise of all. */
const SAME_KEYS = { oneRoute: 0.5, otherwise: 0.7 };

/** JSON names its own fields, so there is nothing to weigh. */
function haveSameKeys({ traits: a }: Profile, { traits: b }: Profile): boolean {
  const shared = [...a.keys.keys()].filter((key) => b.keys.has(key)).length;
  const isOneRoute = a.section.size + b.section.size === 0 || [...a.section.keys()].some((key) => b.section.has(key));
  const fewer = Math.min(a.keys.size, b.keys.size);
  if (isOneRoute && fewer > 0 && shared > SAME_KEYS.oneRoute * fewer) return true;
  return shared >= SAME_KEYS.otherwise * (a.keys.size + b.keys.size - shared);
}

export function likeness(a: Profile, b: Profile): number {
  if (a.traits.keys.size + b.traits.keys.size > 0) return Number(haveSameKeys(a, b));
  return areStrangers(a, b) ? 0 : chanceOf(evidenceOf(a, b));
}
