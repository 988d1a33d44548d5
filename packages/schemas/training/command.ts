// What the trainers are given: FOLDER... --folds FOLDER [--dry] [--misses SET]...
import { parseArgs } from 'node:util';
import { weightsSource, writeWeights } from '../../page/training/weights-file.js';
import { type Group, groupsIn } from './labelled.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dry: { type: 'boolean' },
    folds: { type: 'string', default: 'folds' },
    misses: { type: 'string', multiple: true, default: [] },
  },
});

export const flags: { readonly dry?: boolean; readonly folds: string; readonly misses: readonly string[] } = values;

export function* groups(): Generator<Group> {
  for (const folder of positionals) yield* groupsIn(folder);
}

export function write(file: string, constant: string, weightsOf: () => ReadonlyMap<string, number>): void {
  const credit = 'The package’s README has the method, and docs/accuracy.md credits the labelled pages.';
  const target = new URL(`../src/model/${file}`, import.meta.url);
  if (!flags.dry) writeWeights(target, '`npm run train`', credit, { [constant]: weightsSource(weightsOf()) });
}
