// `ternary extract` on a large batch: two cores beside one.
//
//   npm run build && node bench/batch.mjs [FOLDER] [--megabytes 2000] [--turns 5]
//
// It times the whole command, start-up included, and checks that every run prints the same. Of several sites in FOLDER,
// it takes the one with the most pages. They are repeated, as hard links, until the batch has its size.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, linkSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { editFields, learn, serializeWrapper } from '../packages/wrapper/dist/index.js';
import { MACHINE, pathOf, TERNARY } from './crawling/measure.mjs';
import { FIELDS, median, sitesIn } from './extracting/sites.mjs';

const NEEDED = 1.6;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { megabytes: { type: 'string', default: '2000' }, turns: { type: 'string', default: '5' } },
});
const cwd = mkdtempSync(join(tmpdir(), 'ternary-bench-'));

function writeBatch() {
  const [{ pages }] = sitesIn(positionals[0]).sort((a, b) => b.pages.length - a.pages.length);
  const taught = pages.filter(({ examples }) => examples);
  const wrapper = learn(taught.length > 0 ? taught : pages.slice(0, 5));
  const keep = wrapper.fields.slice(0, FIELDS).map(({ name }) => name);
  writeFileSync(join(cwd, 'wrapper.json'), serializeWrapper(editFields(wrapper, { keep })));
  mkdirSync(join(cwd, 'pages'));
  const fileOf = (nth) => join(cwd, 'pages', `${nth}.html`);
  let [count, bytes] = [0, 0];
  for (; bytes < values.megabytes * 1e6; count++) {
    const { content } = pages[count % pages.length];
    if (count < pages.length) writeFileSync(fileOf(count), content);
    else linkSync(fileOf(count % pages.length), fileOf(count));
    bytes += content.length;
  }
  return { count, megabytes: bytes / 1e6 };
}

async function measure({ cores, jobs }) {
  const node = [process.execPath, '--require', pathOf('report-usage.cjs')];
  const extract = [TERNARY, 'extract', 'wrapper.json', 'pages', '--jobs', String(jobs)];
  const [program, ...args] = [...(cores ? ['taskset', '-c', cores] : []), ...node, ...extract];
  const output = openSync(join(cwd, 'results.jsonl'), 'w');
  const start = performance.now();
  const [status] = await once(spawn(program, args, { cwd, stdio: ['ignore', output, 'ignore'] }), 'close');
  const seconds = (performance.now() - start) / 1000;
  closeSync(output);
  if (status !== 0) throw new Error(`ternary extract exited with ${status}.`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(join(cwd, 'usage.json'), 'utf8'));
  const digest = createHash('sha256')
    .update(readFileSync(join(cwd, 'results.jsonl')))
    .digest('hex');
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMiB: maxRSS / 1024, digest };
}

// Even with one job, V8 compiles and collects garbage on a second core if it may.
const canPin = spawnSync('taskset', ['-c', '1', 'true']).status === 0;
const SETUPS = {
  ...(canPin && { 'one core': { cores: '0', jobs: 1 } }),
  'two cores, --jobs 1': { cores: canPin && '0,1', jobs: 1 },
  'two cores, --jobs 2': { cores: canPin && '0,1', jobs: 2 },
};

try {
  const [load] = loadavg();
  const { count, megabytes } = writeBatch();
  const names = Object.keys(SETUPS);
  const runs = Object.fromEntries(names.map((name) => [name, []]));
  for (let turn = 0; turn < values.turns; turn++)
    for (const name of names) runs[name].push(await measure(SETUPS[name]));

  const ratiosOf = (name) => runs[name].map(({ seconds }, turn) => runs[names[0]][turn].seconds / seconds);
  const ratioOf = (name) => median(ratiosOf(name));
  const middle = (name, figure) => median(runs[name].map((run) => run[figure]));
  const rounded = (number) => Math.round(100 * number) / 100;
  const rowOf = (name) => ({
    'Wall, s': rounded(middle(name, 'seconds')),
    'MB a second': Math.round(megabytes / middle(name, 'seconds')),
    '× as fast': rounded(ratioOf(name)),
    'In each turn': ratiosOf(name).map(rounded).join(' '),
    'Main process: CPU, s': rounded(middle(name, 'cpuSeconds')),
    'Peak, MiB': Math.round(middle(name, 'peakMiB')),
  });
  console.log(`${count} pages, ${Math.round(megabytes)} MB. ${MACHINE}, load ${load.toFixed(1)} before the start`);
  console.table(Object.fromEntries(names.map((name) => [name, rowOf(name)])));
  const isSame = new Set(Object.values(runs).flatMap((each) => each.map(({ digest }) => digest))).size === 1;
  console.log(isSame ? 'All runs printed the same.' : 'The runs printed different results.');
  if (!isSame || ratioOf(names.at(-1)) < NEEDED) process.exitCode = 1;
} finally {
  rmSync(cwd, { recursive: true });
}
