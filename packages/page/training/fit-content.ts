// Fits the model of main content, prints its figures by cross-validation over sites, and writes its weights.
//
//   npx tsx --conditions=ternary-source packages/page/training/fit-content.ts FOLDER [--dry] [--misses FILE]
//
// FOLDER has `pages` and a truth.json whose `pages` maps their names to `{url, type, values: {text: [text]}}`.
// Each stage learns from what the stage before says of sites that it has not seen. The package’s README has the method.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { rangesOf } from '../src/content/main-content.js';
import { contextOf } from '../src/content/model/context.js';
import { featuresOf } from '../src/content/model/features.js';
import { meanOf } from '../src/content/model/judge.js';
import { hintsOf } from '../src/content/model/lexicon.js';
import { surroundingsOf } from '../src/content/model/surroundings.js';
import { probabilitiesOf, type Table, tableOf, widened } from '../src/content/model/trees.js';
import { plainTextOf } from '../src/content/render/render.js';
import { selectionOf } from '../src/content/selection.js';
import { type Boosting, binned, boost } from './boosting.js';
import { examplesIn, FOLDS } from './examples.js';
import { fitLexicon } from './fit-lexicon.js';
import { wordF1, wordsIn } from './labels.js';
import { treesSource, weightsSource, writeWeights } from './weights-file.js';

const FIRST: Boosting = { trees: 180, depth: 5, rate: 0.08, shrinkage: 2, rows: 8000, columns: 0.18 };
const SECOND: Boosting = { trees: 120, depth: 5, rate: 0.06, shrinkage: 3, rows: 8000, columns: 0.12 };

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { dry: { type: 'boolean' }, misses: { type: 'string' } },
});
const all = examplesIn(positionals[0]);
const examples = all.filter(({ layout }) => layout.blocks.length > 0);
const folds = [...Array(FOLDS).keys()];
const joined = (arrays: readonly Float64Array[]) => Float64Array.from(arrays.flatMap((array) => [...array]));
const [labels, weights] = [joined(examples.map((each) => each.labels)), joined(examples.map((each) => each.weights))];

function report(probabilities: readonly Float64Array[]) {
  const scored = examples.map((example, page) => {
    const { layout } = example;
    const { kept, confidence } = selectionOf(layout, probabilities[page]);
    const got = wordsIn(plainTextOf(layout.tokens, rangesOf(layout, kept)));
    return { ...example, kept, confidence, f1: wordF1(got, example.wanted) };
  });
  const scores = [
    ...scored,
    ...all.filter((each) => !examples.includes(each)).map((each) => ({ ...each, f1: wordF1([], each.wanted) })),
  ];
  const figures = ['all', ...new Set(all.map(({ type }) => type))].map((type) => {
    const own = scores.filter((each) => type === 'all' || each.type === type);
    return `${type} ${(own.reduce((sum, { f1 }) => sum + f1, 0) / own.length).toFixed(4)}`;
  });
  console.log(`F1: ${figures.join(', ')}`);
  const bands = [0, 0.5, 0.8, 0.95].map((least, nth, edges) => {
    const own = scored.filter(({ confidence }) => confidence >= least && confidence < (edges[nth + 1] ?? 2));
    return `from ${least}: ${(own.reduce((sum, { f1 }) => sum + f1, 0) / own.length).toFixed(2)} on ${own.length} pages`;
  });
  console.log(`F1 by confidence, ${bands.join(', ')}`);
  return scored;
}

function stage(tables: readonly Table[], options: Boosting) {
  const data = binned(tables, weights);
  const without = (fold: number) =>
    joined(examples.map((each) => each.weights.map((weight) => weight * +(each.fold !== fold))));
  const models = folds.map((fold) => boost(data, labels, without(fold), options));
  const guesses = tables.map((table, page) => probabilitiesOf(models[examples[page].fold], table));
  return { guesses, fitAll: () => boost(data, labels, weights, options) };
}

const lexicons = folds.map((fold) => fitLexicon(examples.filter((each) => each.fold !== fold)));
const surroundings = examples.map(({ layout }) => surroundingsOf(layout));
const tables = examples.map(({ layout, fold }, page) =>
  tableOf(layout.blocks.length, featuresOf(layout, surroundings[page], hintsOf(layout, lexicons[fold]))),
);
const first = stage(tables, FIRST);
const second = stage(
  examples.map(({ layout }, page) => widened(tables[page], contextOf(layout, surroundings[page], first.guesses[page]))),
  SECOND,
);
const guesses = first.guesses.map((own, page) => meanOf(own, second.guesses[page]));
const scored = report(guesses);

if (flags.misses) {
  const lines = scored.map(({ name, type, f1, confidence, layout, labels: own, kept }, page) => {
    const blocks = layout.blocks.map(({ text, showing }, nth) => [
      own[nth],
      kept[nth],
      guesses[page][nth],
      showing,
      text,
    ]);
    return `${JSON.stringify({ name, type, f1, confidence, blocks })}\n`;
  });
  writeFileSync(flags.misses, lines.join(''));
}
if (!flags.dry) {
  const { names, words } = fitLexicon(examples);
  writeWeights(
    new URL('../src/content/model/weights.ts', import.meta.url),
    'packages/page/training/fit-content.ts',
    'Fitted on WCXB (Foley, 2026; CC BY 4.0); the package’s README has the method.',
    {
      NAMES: weightsSource(names),
      WORDS: weightsSource(words),
      FIRST_TREES: treesSource(first.fitAll()),
      SECOND_TREES: treesSource(second.fitAll()),
    },
  );
}
