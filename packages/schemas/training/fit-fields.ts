// Fits the weights by which fields are found, and prints their figures by cross-validation over sites.
//
//   npm run train:fields -- FOLDER... [--dry] [--misses SET]
import { parseArgs } from 'node:util';
import { FOLDS } from '../../page/training/examples.js';
import { weightsSource, writeWeights } from '../../page/training/weights-file.js';
import { type Case, casesOf } from './cases.js';
import { groupsIn } from './labelled.js';
import { outcomesOf, report } from './report.js';
import { fit } from './softmax.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { dry: { type: 'boolean' }, misses: { type: 'string', multiple: true, default: [] } },
});
const cases: Case[] = [];
for (const folder of positionals) for (const group of groupsIn(folder)) cases.push(...casesOf(group));
const models = Array.from({ length: FOLDS }, (_, fold) => fit(cases.filter((each) => each.fold !== fold)));
report(
  outcomesOf(cases, (fold) => models[fold]),
  (set) => flags.misses.includes(set),
);
if (!flags.dry)
  writeWeights(
    new URL('../src/model/weights.ts', import.meta.url),
    'packages/schemas/training/fit-fields.ts',
    'docs/schemas.md has the method, and credits the labelled pages.',
    { FIELDS: weightsSource(fit(cases).weights) },
  );
