// Logistic regression whose weights have given signs.

const DESCENT = { steps: 250, rate: 0.4 };
/** Draws each weight to 0. */
const SHRINKAGE = 0.0001;

export interface Case {
  readonly evidence: Record<string, number>;
  readonly isSame: boolean;
  readonly weight: number;
}

/** By Adam. A sign keeps a few sites' habits from turning evidence on its head. */
export function fit(cases: readonly Case[], signOf: (name: string) => number): Record<string, number> {
  const names = ['bias', ...Object.keys(cases[0].evidence)];
  const signs = names.map((name, at) => (at ? signOf(name) : 0));
  const rows = cases.map(({ evidence }) => Float64Array.of(1, ...Object.values(evidence)));
  const total = cases.reduce((sum, { weight }) => sum + weight, 0);
  const [weights, mean, variance] = [0, 0, 0].map(() => new Float64Array(names.length));
  for (let step = 1; step <= DESCENT.steps; step++) {
    const slope = weights.map((weight, at) => (at ? SHRINKAGE * weight : 0));
    for (let nth = 0; nth < rows.length; nth++) {
      const row = rows[nth];
      let score = 0;
      for (let at = 0; at < row.length; at++) score += row[at] * weights[at];
      const error = ((1 / (1 + Math.exp(-score)) - Number(cases[nth].isSame)) * cases[nth].weight) / total;
      for (let at = 0; at < row.length; at++) slope[at] += error * row[at];
    }
    const rate = DESCENT.rate * Math.min(1, (2 * (DESCENT.steps - step)) / DESCENT.steps);
    for (let at = 0; at < names.length; at++) {
      mean[at] = 0.9 * mean[at] + 0.1 * slope[at];
      variance[at] = 0.99 * variance[at] + 0.01 * slope[at] ** 2;
      weights[at] -= (rate * mean[at]) / (1 - 0.9 ** step) / (Math.sqrt(variance[at] / (1 - 0.99 ** step)) + 1e-8);
      if (weights[at] * signs[at] < 0) weights[at] = 0;
    }
  }
  return Object.fromEntries(names.map((name, at) => [name, Math.round(100 * weights[at]) / 100]));
}
