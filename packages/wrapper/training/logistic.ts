// Logistic regression on named evidence, fitted by Adam.
import type { Evidence } from '../src/discover/candidate.js';
import type { Weights } from '../src/discover/worth.js';

const STEPS = 400;
const RATE = 0.08;
/** Each step takes every wanted row, which are few, and one in this many of the others. */
const STRIDE = 16;
/** Evidence that fewer groups of sites have is those sites' own. */
const LEAST_GROUPS = 6;
/** How hard the weight of one kind is held to 0, beside the rest. */
const KINDS_HELD = 0.5;

export interface Row {
  readonly group: string;
  readonly evidence: Evidence;
  /** From 0 to 1. */
  readonly label: number;
  readonly weight: number;
}

/** `shrinkage` holds the weights to 0 where the rows say little. */
export function fitLogistic(rows: readonly Row[], shrinkage: number): Weights {
  const seen = new Map<string, Set<string>>();
  for (const { group, evidence } of rows)
    for (const name in evidence) if (evidence[name]) seen.set(name, (seen.get(name) ?? new Set()).add(group));
  const names = [
    'bias',
    ...[...seen.keys()].filter((name) => (seen.get(name) as Set<string>).size >= LEAST_GROUPS).sort(),
  ];
  const indexOf = new Map(names.map((name, at) => [name, at]));
  const sparse = rows.map(({ evidence }) => {
    const own = Object.entries({ bias: 1, ...evidence }).filter(([name, value]) => value && indexOf.has(name));
    return {
      at: Int32Array.from(own, ([name]) => indexOf.get(name) as number),
      values: Float64Array.from(own, ([, value]) => value),
    };
  });
  const holds = names.map((name, at) => (at === 0 ? 0 : shrinkage * (name.startsWith('kind:') ? KINDS_HELD : 1)));
  const [weights, mean, variance] = [0, 0, 0].map(() => new Float64Array(names.length));
  const many = Math.ceil(Math.min(STRIDE, rows.length / 1000));
  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map((weight, at) => holds[at] * weight);
    for (let nth = 0; nth < rows.length; nth++) {
      const stride = rows[nth].label > 0.1 ? 1 : many;
      if ((nth + step) % stride) continue;
      const { at, values } = sparse[nth];
      let score = 0;
      for (let each = 0; each < at.length; each++) score += weights[at[each]] * values[each];
      const pull = stride * rows[nth].weight * (1 / (1 + Math.exp(-score)) - rows[nth].label);
      for (let each = 0; each < at.length; each++) gradient[at[each]] += pull * values[each];
    }
    for (const [at, slope] of gradient.entries()) {
      mean[at] = 0.9 * mean[at] + 0.1 * slope;
      variance[at] = 0.95 * variance[at] + 0.05 * slope ** 2;
      const rate = RATE * Math.min(1, (2 * (STEPS - step)) / STEPS);
      weights[at] -= (rate * mean[at]) / (1 - 0.9 ** step) / (Math.sqrt(variance[at] / (1 - 0.95 ** step)) + 1e-8);
    }
  }
  const rounded = names.map((name, at) => [name, Math.round(100 * weights[at]) / 100] as const);
  return Object.fromEntries(rounded.filter(([name, weight]) => name === 'bias' || Math.abs(weight) >= 0.05));
}
