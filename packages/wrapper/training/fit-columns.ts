// Fits the weights that choose a table's columns, and prints their cross-validation by site.
//
//   KINDS=FOLDER node --import tsx --conditions=ternary-source packages/wrapper/training/fit-columns.ts FOLDER...
//
// KINDS is the folder that `npm run train -- --folds FOLDER` of packages/schemas wrote.
import { writeFileSync } from 'node:fs';
import { type Case, keptCasesOf } from './column-cases.js';
import { figuresOf, fitModels, heldOut } from './column-models.js';
import { templatesIn } from './templates.js';

const kinds = process.env.KINDS;
if (!kinds)
  throw new Error('Set KINDS to the folder that `npm run train -- --folds FOLDER` of packages/schemas wrote.');

const cases: Case[] = [];
for (const template of templatesIn(process.argv.slice(2))) cases.push(...(await keptCasesOf(template, kinds)));

writeFileSync(
  new URL('../src/discover/weights.ts', import.meta.url),
  `// What each piece of evidence counts for. Written by packages/wrapper/training/fit-columns.ts; docs/accuracy.md has the method.
import type { Models } from './worth.js';

export const WEIGHTS: Models = ${JSON.stringify(fitModels(cases), null, 2)};
`,
);
console.table(figuresOf(heldOut(cases)));
