// Fits the weights by which fields are found, and prints their figures by cross-validation over sites.
import { FOLDS } from '../../page/training/examples.js';
import { calibrate } from './calibrate.js';
import { type Case, casesOf } from './cases.js';
import { flags, groups, write } from './command.js';
import { saveFold } from './folds.js';
import { madeUpGroups } from './made-up/groups.js';
import { outcomesOf, report } from './report.js';
import { fit, questionsOf, SHRINKAGE } from './softmax.js';

const cases: Case[] = [];
for (const source of [groups(), madeUpGroups()]) for (const group of source) cases.push(...casesOf(group));
const without = (fold: number) =>
  fit(cases.filter((each) => each.fold !== fold).flatMap(questionsOf), SHRINKAGE.choice);
const models = Array.from({ length: FOLDS }, (_, fold) => without(fold));
const { weights, outcomes } = calibrate(
  outcomesOf(
    cases.filter(({ isMadeUp }) => !isMadeUp),
    (fold) => models[fold],
  ),
);
report(outcomes, (set) => flags.misses.includes(set));
for (const [fold, model] of models.entries())
  saveFold(flags.folds, 'fields', fold, new Map([...model.weights, ...weights]));
write('weights.ts', 'FIELDS', () => new Map([...without(-1).weights, ...weights]));
