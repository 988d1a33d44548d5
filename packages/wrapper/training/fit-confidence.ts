// Fits how likely a decision is to be right, and writes packages/wrapper/src/judge/confidence-weights.ts. Run it after fit-recovery.ts.
//
//   npx tsx --conditions=ternary-source packages/wrapper/training/fit-confidence.ts FOLDER...
//
// Each FOLDER holds sites, as labelled-sites.ts describes them. docs/accuracy.md has the method.
import { writeFileSync } from 'node:fs';
import { meanOf, sumOf } from '../src/collections.js';
import { type ConfidenceCase, confidenceCases } from './confidence-cases.js';
import { casesIn } from './labelled-sites.js';

const FOLDS = 5;
const DESCENT = { steps: 3000, rate: 0.3 };
/** Draws each weight to 0 as a normal prior with this variance does. */
const VARIANCE = 2;
const TIES = 40;
const BANDS = [0, 0.5, 0.7, 0.9, 0.97, 1];

type Weights = Record<string, number>;

const chanceOf = (weights: Weights, { evidence }: ConfidenceCase) =>
  1 / (1 + Math.exp(-weights.bias - sumOf(Object.entries(evidence), ([name, value]) => value * weights[name])));

/** The sites have hardly a case in which two values tie. Either is then right half of the time. */
function tiesLike(model: ConfidenceCase): ConfidenceCase[] {
  if (model.by !== 'rules') return [];
  const none = Object.fromEntries(Object.keys(model.evidence).map((name) => [name, 0]));
  const evidence = { ...none, dissent: 0.5, rival: 0.5 };
  return Array.from({ length: TIES }, (_, nth) => ({ ...model, evidence, isRight: nth % 2 === 0 }));
}

/** Logistic regression, by gradient descent with momentum. */
function fit(seen: readonly ConfidenceCase[]): Weights {
  const names = ['bias', ...Object.keys(seen[0].evidence)];
  const cases = [...seen, ...tiesLike(seen[0])];
  const rows = cases.map(({ evidence }) => [1, ...Object.values(evidence)]);
  const [weights, speed] = [names.map(() => 0), names.map(() => 0)];
  for (let step = 0; step < DESCENT.steps; step++) {
    const slope = weights.map((weight, at) => (at ? weight / VARIANCE : 0));
    for (const [nth, row] of rows.entries()) {
      const score = row.reduce((sum, value, at) => sum + value * weights[at], 0);
      const error = 1 / (1 + Math.exp(-score)) - Number(cases[nth].isRight);
      for (let at = 0; at < row.length; at++) slope[at] += error * row[at];
    }
    for (let at = 0; at < names.length; at++) {
      speed[at] = 0.9 * speed[at] - (DESCENT.rate * slope[at]) / rows.length;
      weights[at] += speed[at];
    }
  }
  return Object.fromEntries(names.map((name, at) => [name, Math.round(100 * weights[at]) / 100]));
}

/** Prints how often cases are right, by the confidence that weights fitted without their site give them. */
function crossValidate(by: string, cases: readonly ConfidenceCase[]): void {
  const sites = [...new Set(cases.map(({ site }) => site))];
  const foldOf = ({ site }: ConfidenceCase) => sites.indexOf(site) % FOLDS;
  const held = Array.from({ length: FOLDS }, (_, fold) => fit(cases.filter((each) => foldOf(each) !== fold)));
  const scored = cases.map((each) => ({ ...each, chance: chanceOf(held[foldOf(each)], each) }));
  const loss = meanOf(scored, ({ chance, isRight }) => -Math.log(isRight ? chance : 1 - chance));
  console.log(`${by}: ${cases.length} cases of ${sites.length} sites, held-out log loss ${loss.toFixed(3)}`);
  for (const [nth, to] of BANDS.slice(1).entries()) {
    const band = scored.filter(({ chance }) => chance > BANDS[nth] && chance <= to);
    const [mean, right] = [meanOf(band, ({ chance }) => chance), meanOf(band, ({ isRight }) => isRight)];
    console.log(`  to ${to}: ${band.length} cases, confidence ${mean.toFixed(2)}, right ${right.toFixed(2)}`);
  }
}

const cases = casesIn(process.argv.slice(2), confidenceCases);
const weights = Object.fromEntries(
  ['rules', 'recovery'].map((by) => {
    const own = cases.filter((each) => each.by === by);
    crossValidate(by, own);
    return [by, fit(own)];
  }),
);
writeFileSync(
  new URL('../src/judge/confidence-weights.ts', import.meta.url),
  `// What each of a decision's grounds counts for, in log-odds. Written by packages/wrapper/training/fit-confidence.ts; docs/accuracy.md has the method.
import type { Weights } from '../recover/choose.js';

export const CONFIDENCE_WEIGHTS: { readonly rules: Weights; readonly recovery: Weights } = ${JSON.stringify(weights, null, 2)};
`,
);
