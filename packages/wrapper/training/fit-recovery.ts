// Fits the weights by which a field is recovered after a redesign, and writes packages/wrapper/src/recover/weights.ts.
//
//   npx tsx --conditions=ternary-source packages/wrapper/training/fit-recovery.ts FOLDER...
//
// Each FOLDER holds sites, as labelled-sites.ts describes them. docs/accuracy.md has the method.
import { writeFileSync } from 'node:fs';
import { casesIn } from './labelled-sites.js';
import { recoveryCases } from './recovery-cases.js';
import { crossValidate, fitWeights } from './softmax.js';

/**
 * What is known beforehand to speak for a candidate or against it is not left to the sites at hand. They are mostly
 * articles and recipes, and teach little about prices, labelled rows or values from a small set.
 */
const PRIORS: Record<string, number> = {
  sameTrueLabel: 4,
  shape: 3,
  knownWords: 3,
  other_struck: -4,
  other_money: -3,
  claimed: -3,
  repeats: -4,
  otherLabel: -1,
  ofKind: 1,
  mayBeOfKind: 1,
  otherOfKind: -0.5,
  withOpening: -3,
  cells: -3,
};

function priorOf(name: string): number {
  const speaksFor = /^(trusted|resilient|named|called|same(?!Row)|labelledAs|echoedAs|vocabulary|near)/.test(name);
  return (
    PRIORS[name] ?? (speaksFor ? 0.5 : /^(other_|rival|outOfOrder|hidden|gap|fixed|idle|sameRow)/.test(name) ? -0.5 : 0)
  );
}

const cases = casesIn(process.argv.slice(2), recoveryCases, true);
const names = cases.find((each) => each.names.length)?.names ?? [];

const weights = Object.fromEntries(
  (['value', 'list'] as const).map((kind) => {
    const own = cases.filter((each) => each.kind === kind);
    const fitted = fitWeights(own, names.map(priorOf));
    console.log(kind, crossValidate(own, names.map(priorOf), fitted));
    const rounded = [...names, 'none'].map((name, at) => [name, Math.round(100 * fitted[at]) / 100]);
    return [kind, Object.fromEntries(rounded)];
  }),
);
writeFileSync(
  new URL('../src/recover/weights.ts', import.meta.url),
  `// What each piece of evidence in evidence.ts counts for. Written by packages/wrapper/training/fit-recovery.ts; docs/accuracy.md has the method.
import type { Weights } from './choose.js';

export const WEIGHTS: { readonly value: Weights; readonly list: Weights } = ${JSON.stringify(weights, null, 2)};
`,
);
