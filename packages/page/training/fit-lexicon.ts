// Fits the two linear models of lexicon.ts, by AdaGrad on the logistic loss.
import type { Box } from '../src/content/layout.js';
import { type Lexicon, shareOfEach } from '../src/content/model/lexicon.js';
import { logistic } from '../src/content/model/trees.js';
import type { Example } from './examples.js';
import { randomNumbers } from './random.js';

/** A word that fewer sites have would be a rule for those sites. */
const LEAST_SITES = { names: 12, words: 25 };
const STEPS = 150_000;
const RATE = 0.12;
/** A smaller weight is not worth its place in the file. */
const LEAST_WEIGHT = 0.05;

type Bags = (example: Example, nth: number) => (readonly string[])[];

function vocabularyOf(
  examples: readonly Example[],
  bagsOf: (example: Example) => readonly (readonly string[])[],
  least: number,
) {
  const sites = new Map<string, Set<string>>();
  for (const example of examples) {
    const seen = new Set<string>();
    for (const bag of bagsOf(example)) for (const word of bag) seen.add(word);
    for (const word of seen) sites.set(word, (sites.get(word) ?? new Set()).add(example.site));
  }
  return [...sites].filter(([, { size }]) => size >= least).map(([word]) => word);
}

function fit(examples: readonly Example[], vocabulary: readonly string[], bagsOf: Bags): Map<string, number> {
  const random = randomNumbers(1);
  const terms = new Map(vocabulary.map((word) => [word, { weight: 0, squares: 1 }]));
  const rows: [Example, number][] = [];
  const step = examples.reduce((sum, { weights }) => weights.reduce((a, b) => a + b, sum), 0) / STEPS;
  let passed = 0;
  for (const example of examples)
    for (const [nth, weight] of example.weights.entries())
      for (passed += weight; passed > step; passed -= step) rows.push([example, nth]);
  let bias = 0;
  for (let left = STEPS; left > 0; left--) {
    const [example, nth] = rows[Math.floor(random() * rows.length)];
    const [present, shares]: [{ weight: number; squares: number }[], number[]] = [[], []];
    let odds = bias;
    for (const bag of bagsOf(example, nth)) {
      const share = shareOfEach(bag);
      for (const word of bag) {
        const term = terms.get(word);
        if (!term) continue;
        present.push(term);
        shares.push(share);
        odds += term.weight * share;
      }
    }
    const error = logistic(odds) - example.labels[nth];
    bias -= 0.002 * error;
    for (const [at, term] of present.entries()) {
      term.squares += (error * shares[at]) ** 2;
      term.weight -= (RATE * error * shares[at]) / Math.sqrt(term.squares);
    }
  }
  const kept = [...terms].filter(([, { weight }]) => Math.abs(weight) >= LEAST_WEIGHT);
  return new Map(kept.map(([word, { weight }]) => [word, Math.round(100 * weight) / 100]));
}

function namesAround({ layout }: Example, nth: number): (readonly string[])[] {
  const bags = [];
  for (let box: Box | undefined = layout.boxOf[nth]; box; box = box.parent) bags.push(box.names);
  return bags;
}

export function fitLexicon(examples: readonly Example[]): Lexicon {
  const names = vocabularyOf(examples, ({ layout }) => layout.boxes.map((box) => box.names), LEAST_SITES.names);
  const words = vocabularyOf(examples, ({ layout }) => layout.openings, LEAST_SITES.words);
  return {
    names: fit(examples, names, namesAround),
    words: fit(examples, words, ({ layout }, nth) => [layout.openings[nth]]),
  };
}
