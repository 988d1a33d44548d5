// `ternary extract --schema` beside a peer, each as a whole process on one core.
//
//   npm install --prefix bench && node bench/schema.mjs article|product FOLDER [PAGES]
//
// Both read the same HTML files, spread evenly over FOLDER, and print a line for each. Build first.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MACHINE, pathOf, TERNARY } from './crawling/measure.mjs';

const PEERS = {
  article: { name: 'Readability on jsdom', script: 'readability.mjs', needed: 5, rounds: 1 },
  product: { name: "cheerio's loading", script: 'cheerio-load.mjs', needed: 1, rounds: 3 },
};

const [schema, folder, most = 200] = process.argv.slice(2);
const peer = PEERS[schema];
const all = readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith('.html'))
  .sort();
const files = all.filter((_, nth) => nth % Math.ceil(all.length / most) === 0).map((name) => join(folder, name));
const megabytes = files.reduce((sum, file) => sum + statSync(file).size, 0) / 1e6;

/** The CPU time of all its threads, start-up included. */
function secondsOf(...args) {
  const report = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))';
  const options = { encoding: 'utf8', maxBuffer: 2 ** 30 };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', report, ...args, ...files], options);
  if (status !== 0 || stdout.trimEnd().split('\n').length !== files.length)
    throw new Error(`${args[0]} failed:\n${stderr}`);
  const { user, system } = JSON.parse(stderr.trimEnd().split('\n').at(-1));
  return (user + system) / 1e6;
}

// Other processes on the same core add to CPU time, so the two take turns, and the least of each counts.
const rounds = Array.from({ length: peer.rounds }, () => [
  secondsOf(TERNARY, 'extract', '--schema', schema, '--jobs', '1', '--format', 'jsonl'),
  secondsOf(pathOf(`../extracting/${peer.script}`)),
]);
const [ours, theirs] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
console.log(`${files.length} pages, ${megabytes.toFixed(1)} MB. ${MACHINE}`);
console.log(`CPU seconds: Ternary ${ours.toFixed(1)}, ${peer.name} ${theirs.toFixed(1)}.`);
console.log(`Ternary is ${(theirs / ours).toFixed(2)} times as fast.`);
if (theirs / ours < peer.needed) process.exitCode = 1;
