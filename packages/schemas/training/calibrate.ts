// A choice's confidence: logistic regression on how often choices like it were right on sites that were left out.
import { groundsOf, softmax } from '../src/model/chances.js';
import { f1Of, type Outcome } from './report.js';

const ROUNDS = 400;
const RATE = 1;

const groundsFor = ({ confidence, pages }: Outcome) =>
  groundsOf(
    confidence,
    pages.map(({ pick }) => pick),
  );

/** The weights, and the outcomes with the confidence that those give. */
export function calibrate(outcomes: readonly Outcome[]): { weights: Map<string, number>; outcomes: Outcome[] } {
  const rows = outcomes
    .filter(({ confidence }) => confidence > 0)
    .map((each) => ({ grounds: groundsFor(each), right: f1Of(each, 0) }));
  const weights = new Map(groundsOf(0.5, []).map(([name]) => [name, 0]));
  const chanceOf = (grounds: readonly [string, number][]) =>
    softmax([grounds.reduce((sum, [name, value]) => sum + (weights.get(name) ?? 0) * value, 0), 0])[0];
  for (let round = 0; round < ROUNDS; round++) {
    const errors = rows.map(({ grounds, right }) => chanceOf(grounds) - right);
    for (const [at, [name, weight]] of [...weights].entries()) {
      const slope = rows.reduce((sum, { grounds }, nth) => sum + errors[nth] * grounds[at][1], 0) / rows.length;
      weights.set(name, weight - RATE * slope);
    }
  }
  for (const [name, weight] of weights) weights.set(name, Number(weight.toFixed(2)));
  return {
    weights,
    outcomes: outcomes.map((each) => ({
      ...each,
      confidence: each.confidence && chanceOf(groundsFor(each)),
    })),
  };
}
