// Fits the weights by which a kind that nobody asked for is taken to be there, and prints their figures by cross-validation over sites.
import { basename, join } from 'node:path';
import { tokenize } from '@ternary/tokenizer';
import { FOLDS, foldOf } from '../../page/training/examples.js';
import { presenceScopesOf } from '../src/model/presence.js';
import { guessedKindsOn } from '../src/survey.js';
import { numberOf } from './cases.js';
import { flags, groups, write } from './command.js';
import { loadFold, saveFold } from './folds.js';
import type { Group } from './labelled.js';
import { RIGHT_KINDS } from './right-kinds.js';
import { fit } from './softmax.js';

/** As many as a template's kinds are sought on. */
const PAGES_READ = 4;
/** The labels are few and not all right, so each counts for less against the pull towards 0. */
const WEIGHT = 0.5;
const GIVEN = [0.3, 0.5, 0.85];

function questionsOf({ site, pages, labelsItself }: Group) {
  const right = RIGHT_KINDS[basename(join(pages[0].file, '../..'))]?.split(' ').concat('title');
  if (!right || labelsItself) return [];
  loadFold(flags.folds, 'fields', foldOf(site));
  const read = pages.slice(0, PAGES_READ).map(({ content, url }) => ({ tokens: tokenize(content), source: { url } }));
  return guessedKindsOn(read).map(({ kind, confidence, evidence }) => ({
    site,
    confidence,
    scopes: presenceScopesOf(kind),
    options: [{ numbers: Int32Array.from(evidence, numberOf), grade: Number(right.includes(kind)) }],
    weight: WEIGHT,
  }));
}

const questions: ReturnType<typeof questionsOf> = [];
for (const group of groups()) questions.push(...questionsOf(group));

const models = Array.from({ length: FOLDS }, (_, fold) => fit(questions.filter(({ site }) => foldOf(site) !== fold)));
for (const [fold, { weights }] of models.entries()) saveFold(flags.folds, 'presence', fold, weights);

const outcomes = questions.map(({ site, scopes, options, confidence }) => ({
  isRight: options[0].grade > 0,
  asked: confidence,
  unasked: models[foldOf(site)].chancesOf(scopes, options)[0],
}));
console.log(
  `Of ${outcomes.length} kinds found unasked, ${outcomes.filter(({ isRight }) => isRight).length} are right.`,
);
for (const least of GIVEN) {
  const [before, after] = (['asked', 'unasked'] as const).map((how) => {
    const given = outcomes.filter((each) => each[how] >= least);
    return `${given.filter(({ isRight }) => isRight).length} of ${given.length}`;
  });
  console.log(`  From a confidence of ${least}: ${after}; by the fields' own confidence, ${before}.`);
}
// Folders without those sites teach nothing, and leave the weights as they are.
if (questions.length > 0) write('presence-weights.ts', 'PRESENCE', () => fit(questions).weights);
