// Fits src/weights.ts, and prints each task's F1 under weights that were fitted on the other tasks alone.
//
//   node --import tsx --conditions=ternary-source packages/matching/training/fit-matching.ts TASK...
//
// A task is a folder with left.csv, right.csv and truth.json, whose `pairs` name rows by their `id`.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { type Case, fit } from '../../learner/training/logistic.js';
import { pairsOf } from '../src/match.js';
import { Pairing, type Weights } from '../src/scoring.js';

/** The shares of each table's rows that are kept. Most rows of two real shops have no match, and nearly all of these tasks' do. */
const SAMPLES = [1, 0.6, 0.3];
const AGAINST = /^(other|near|extra|variant|pack|priceFar|disagreed|trailing)/;

type Table = Record<string, string>[];

interface Sample {
  readonly task: string;
  readonly share: number;
  readonly pairing: Pairing;
  readonly truth: ReadonlySet<string>;
}

/** The rows with the model number that ends their name in a column of its own, as many shops have it; or none, if few names end so. */
function withModelColumn(tables: readonly Table[]): Table[][] {
  const ending = / - (\S*\d\S*)$/;
  const moved = tables.map((rows) =>
    rows.map(({ name = '', ...row }) => ({
      name: name.replace(ending, ''),
      ...row,
      model: ending.exec(name)?.[1] ?? '',
    })),
  );
  return moved.every((rows) => 2 * rows.filter(({ model }) => model).length > rows.length) ? [moved] : [];
}

function samplesOf(folder: string): Sample[] {
  const tables = ['left', 'right'].map((side) =>
    parse<Record<string, string>>(readFileSync(join(folder, `${side}.csv`)), { columns: true }),
  );
  const pairs: string[][] = JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8')).pairs;
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const forms = [tables, ...withModelColumn(tables)].flatMap((form) => SAMPLES.map((share) => ({ form, share })));
  return forms.map(({ form, share }) => {
    const kept = form.map((rows) => rows.filter(() => random() < share));
    const places = kept.map((rows) => new Map(rows.map(({ id }, nth) => [id, nth])));
    const truth = pairs
      .map((ids) => ids.map((id, side) => places[side].get(id)))
      .filter((rows) => !rows.includes(undefined));
    const [left, right] = kept.map((rows) => rows.map(({ id, ...row }) => row));
    return { task: basename(folder), share, pairing: new Pairing(left, right), truth: new Set(truth.map(String)) };
  });
}

function fitted(samples: readonly Sample[]): Weights {
  const casesOf = (evidenceOf: (pairing: Pairing) => [number, Record<string, number>][]): Case[] =>
    samples.flatMap(({ pairing, truth }) =>
      evidenceOf(pairing).map(([pair, evidence]) => ({
        evidence,
        isSame: truth.has(String(pairing.rowsOf(pair))),
        weight: 1 / truth.size,
      })),
    );
  const signOf = (name: string) => (AGAINST.test(name) ? -1 : 1);
  const alone = fit(
    casesOf((pairing) => Array.from({ length: pairing.count }, (_, pair) => [pair, pairing.evidenceOf(pair)])),
    signOf,
  );
  return {
    alone,
    among: fit(
      casesOf((pairing) => [...pairing.contenders(alone)]),
      signOf,
    ),
  };
}

function report(samples: readonly Sample[], weights: Weights): string {
  const figures = samples.map(({ pairing, truth, share }) => {
    const found = pairsOf(pairing, weights);
    const right = found.filter(({ left, right }) => truth.has(`${left},${right}`)).length;
    const [f1, precision] = [(2 * right) / (found.length + truth.size), right / found.length].map((figure) =>
      figure.toFixed(3),
    );
    return `${100 * share}% of the rows: F1 ${f1}, precision ${precision}`;
  });
  return `${samples[0].task}\t${figures.join('; ')}`;
}

const tasks = process.argv.slice(2).map(samplesOf);
for (const task of tasks) console.log('held out', report(task, fitted(tasks.filter((other) => other !== task).flat())));
const weights = fitted(tasks.flat());
for (const task of tasks) console.log('fitted on', report(task, weights));
writeFileSync(
  new URL('../src/weights.ts', import.meta.url),
  `// Written by training/fit-matching.ts.\nimport type { Weights } from './scoring.js';\n\nexport const WEIGHTS: Weights = ${JSON.stringify(weights, null, 2)};\n`,
);
