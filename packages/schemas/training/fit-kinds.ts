// Fits the weights by which a title, an author and a date are chosen, and prints their figures by cross-validation over sites.
//
//   npx tsx --conditions=ternary-source packages/schemas/training/fit-kinds.ts FOLDER [--dry] [--misses]
//
// FOLDER is as for packages/page/training/fit-content.ts, with lists of right values under `title`, `author` and `date`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { tokenize } from '@ternary/tokenizer';
import { FOLDS, foldOf, siteOf } from '../../page/training/examples.js';
import { weightsSource, writeWeights } from '../../page/training/weights-file.js';
import { bestOf, type Candidate, chancesOf, NONE } from '../src/kind.js';
import { authorCandidates } from '../src/kinds/author.js';
import { dateCandidates } from '../src/kinds/date.js';
import { titleCandidates } from '../src/kinds/title.js';
import { Reading } from '../src/reading.js';

/** Evidence that fewer sites have would be a rule for those sites. */
const LEAST_SITES = 8;
const ROUNDS = 120;
const RATE = 0.4;
/** The pull towards 0. Most evidence is a word, and is pulled harder than what was thought of beforehand. */
const SHRINKAGE = { word: 4, other: 2 };
/** A text that has this much of another, and nothing else, is the same give or take a label. */
const NEAR_SHARE = 0.6;

interface Case {
  readonly name: string;
  readonly type: string;
  readonly site: string;
  readonly fold: number;
  readonly wanted: readonly string[];
  readonly candidates: readonly Candidate[];
}

const lettersOf = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function isNear(a: string, b: string): boolean {
  const [short, long] = [lettersOf(a), lettersOf(b)].sort((x, y) => x.length - y.length);
  return short !== '' && short.length >= NEAR_SHARE * long.length && long.includes(short);
}

/** Which of the candidates, and last whether none, is right: to the letter if any is, and give or take a label. */
function answersOf({ candidates, wanted }: Case): boolean[][] {
  const exact = candidates.map(({ value }) => wanted.some((each) => lettersOf(each) === lettersOf(value)));
  const near = candidates.map(({ value }) => wanted.some((each) => isNear(each, value)));
  return [exact.includes(true) ? exact : near, near].map((right) => [...right, !right.includes(true)]);
}

/** Softmax regression, by AdaGrad on all cases at once. */
function fit(cases: readonly Case[]): Map<string, number> {
  const sites = new Map<string, Set<string>>();
  for (const { site, candidates } of cases)
    for (const { evidence } of candidates)
      for (const name of evidence) sites.set(name, (sites.get(name) ?? new Set()).add(site));
  const names = [
    NONE,
    ...[...sites].filter(([name, { size }]) => size >= LEAST_SITES && !/[\s=`\\$]/.test(name)).map(([name]) => name),
  ];
  const weights = new Map(names.map((name) => [name, 0]));
  const squares = new Map(names.map((name) => [name, 1]));
  const answers = cases.map(answersOf);
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = new Map<string, number>();
    for (const [nth, { candidates }] of cases.entries()) {
      const chances = chancesOf(candidates, weights);
      const targets = answers[nth].map((isRight) => {
        const right = chances.reduce((sum, chance, at) => sum + (isRight[at] ? chance : 0), Number.MIN_VALUE);
        return chances.map((chance, at) => (isRight[at] ? chance / right : 0));
      });
      for (const [at, chance] of chances.entries()) {
        const error = chance - (targets[0][at] + targets[1][at]) / 2;
        if (Math.abs(error) < 1e-3) continue;
        for (const name of candidates[at]?.evidence ?? [NONE]) slopes.set(name, (slopes.get(name) ?? 0) + error);
      }
    }
    for (const [name, weight] of weights) {
      const slope =
        (slopes.get(name) ?? 0) + weight * (/^(in|has|marked):/.test(name) ? SHRINKAGE.word : SHRINKAGE.other);
      const square = 0.9 * (squares.get(name) ?? 0) + slope ** 2;
      squares.set(name, square);
      weights.set(name, weight - (RATE * (1 - round / ROUNDS) * slope) / Math.sqrt(square + 1));
    }
  }
  return new Map(
    [...weights]
      .filter(([, weight]) => Math.abs(weight) >= 0.03)
      .map(([name, weight]) => [name, Number(weight.toFixed(2))]),
  );
}

function crossValidate(field: string, cases: readonly Case[], showsMisses: boolean): void {
  const models = Array.from({ length: FOLDS }, (_, fold) => fit(cases.filter((each) => each.fold !== fold)));
  const scored = cases.map((each) => {
    const found = bestOf(each.candidates, models[each.fold]);
    return { ...each, found, isRight: each.wanted.some((value) => isNear(value, found?.value ?? '')) };
  });
  const count = (own: typeof scored) => own.filter(({ isRight }) => isRight).length;
  const labelled = scored.filter(({ type, wanted }) => type === 'article' && wanted.length > 0);
  const f1 = (2 * count(labelled)) / (labelled.length + labelled.filter(({ found }) => found).length);
  const bands = [0, 0.5, 0.8].map((least, nth, all) => {
    const own = scored.filter(
      ({ found }) => found && found.confidence >= least && found.confidence < (all[nth + 1] ?? 2),
    );
    return `from ${least}: ${count(own)} of ${own.length}`;
  });
  console.log(
    `${field}: F1 on labelled articles ${f1.toFixed(3)}; right on all pages, by confidence, ${bands.join(', ')}`,
  );
  for (const each of showsMisses ? labelled.filter(({ isRight }) => !isRight) : [])
    console.log(
      `  ${each.name}: ${each.found?.value} | wanted ${each.wanted}${answersOf(each)[1].at(-1) ? ' (no candidate)' : ''}`,
    );
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { dry: { type: 'boolean' }, misses: { type: 'boolean' } },
});
const FIELDS = Object.entries({ title: titleCandidates, author: authorCandidates, date: dateCandidates });
const truth: Record<string, { url: string; type: string; values: Record<string, string[]> }> = JSON.parse(
  readFileSync(join(positionals[0], 'truth.json'), 'utf8'),
).pages;
const pages = Object.entries(truth).map(([name, { url, type, values }]) => {
  const tokens = tokenize(readFileSync(join(positionals[0], 'pages', name)), {
    contentType: 'text/html; charset=utf-8',
  });
  const [reading, site] = [new Reading(tokens, { url }), siteOf(url)];
  return FIELDS.map(([field, candidatesOf]) => ({
    name,
    type,
    site,
    fold: foldOf(site),
    wanted: values[field],
    candidates: candidatesOf(reading),
  }));
});
const sources = FIELDS.map(([field], nth) => {
  const cases = pages.map((own) => own[nth]);
  crossValidate(field, cases, flags.misses ?? false);
  return [field.toUpperCase(), weightsSource(fit(cases))];
});
if (!flags.dry)
  writeWeights(
    new URL('../src/kinds/weights.ts', import.meta.url),
    'packages/schemas/training/fit-kinds.ts',
    Object.fromEntries(sources),
  );
