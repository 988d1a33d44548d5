// Scores the built command on labelled pages, and compares each site with bench/accuracy/baseline.json.
//
//   npm run accuracy -- [TASK...] [--quick | --only TEXT] [--write]
//
// docs/accuracy.md has the tasks and the method.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { changesFrom, figuresIn, TOLERANCE } from './accuracy/figures.mjs';

/** Some sites of each kind of task, by a part of their names. */
const QUICK = [
  ['auto modern', 'product-ikea'],
  ['auto swde', 'book-christianbook'],
  ['taught swde', 'auto-aol'],
  ['lists-auto', 'stackoverflow'],
  ['taught variety', 'shop-b'],
  ['redesign', 'bbc'],
];

const root = fileURLToPath(new URL('..', import.meta.url));
const baselineFile = join(root, 'bench/accuracy/baseline.json');
const scorer = resolve(root, process.env.TERNARY_SHARED ?? '../shared', 'bench/score.mjs');

function fail(message) {
  console.error(message);
  process.exit(2);
}

function score(task, only) {
  const args = [scorer, ...task.split(' '), ...(only ? ['--only', only] : [])];
  const { status, stdout } = spawnSync(process.execPath, args, {
    cwd: root,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status !== 0) fail(`The scorer failed on "${task}".`);
  return figuresIn(stdout);
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' }, only: { type: 'string' }, write: { type: 'boolean' } },
});
if (!existsSync(scorer)) {
  console.log(
    `Accuracy is not checked: there is no ${scorer}. Set TERNARY_SHARED to the folder of the scorer and its corpus.`,
  );
  process.exit(0);
}

const baseline = JSON.parse(readFileSync(baselineFile, 'utf8'));
const runs = flags.quick
  ? QUICK
  : (positionals.length ? positionals : Object.keys(baseline)).map((task) => [task, flags.only]);
let falls = 0;
for (const [task, only] of runs) {
  if (!baseline[task] && (only || !flags.write)) fail(`"${task}" has no baseline. Run all of it with --write.`);
  const figures = score(task, only);
  if (only && !Object.keys(figures.sites).length) fail(`No site of "${task}" has "${only}" in its name.`);
  const totals = Object.entries(figures.totals).map(([name, value]) => `${name}=${value}`);
  console.log(`${task}${only ? ` (${only})` : ''}: ${totals.join(' ')}`);
  for (const { name, was, now, worse } of baseline[task] ? changesFrom(baseline[task], figures, only) : []) {
    console.log(`  ${worse ? 'WORSE ' : 'better'} ${name}: ${was} -> ${now ?? 'none'}`);
    falls += Number(worse);
  }
  if (!flags.write) continue;
  baseline[task] = only ? { ...baseline[task], sites: { ...baseline[task].sites, ...figures.sites } } : figures;
  writeFileSync(baselineFile, `${JSON.stringify(baseline, null, 2)}\n`);
}
if (falls && !flags.write) {
  console.error(
    `${falls} of the figures got worse by more than ${TOLERANCE}. If that is meant, run again with --write.`,
  );
  process.exitCode = 1;
}
