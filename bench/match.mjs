// `ternary match` on two made-up catalogues, at full size and at a tenth of it, each as a whole process.
//
//   node bench/match.mjs [ROWS]
//
// Half of each catalogue is in the other, described in another way. Build first.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MACHINE, TERNARY } from './crawling/measure.mjs';

const rows = Number(process.argv[2] ?? 100_000);
const COLOURS = ['black', 'white', 'red', 'blue', 'green', 'grey'];
const REPORT = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

let state = 1;
function random(below) {
  state = (state * 48_271) % 2_147_483_647;
  return Math.floor((state / 2_147_483_647) * below);
}
const word = () =>
  Array.from({ length: 3 + random(2) }, () => 'bcdfghklmnprstvz'[random(16)] + 'aeiou'[random(5)]).join('');
const [brands, kinds, words] = [500, 300, 20_000].map((length) => Array.from({ length }, word));
/** A few are common and most are rare, as in a language. */
const pick = (all) => all[Math.floor(all.length ** (random(1e6) / 1e6)) - 1];

function writeCatalogues(folder, size) {
  const [left, right] = [['id,title,brand,price'], ['id,name,cost']];
  for (let id = 0; id < 1.5 * size; id++) {
    const [brand, kind, colour, price] = [pick(brands), pick(kinds), COLOURS[random(6)], 5 + random(500)];
    const [described, millilitres] = [[pick(words), pick(words), pick(words), pick(words)], 100 * (1 + random(30))];
    const model = random(2) ? `${word().slice(0, 3).toUpperCase()}-${1000 + random(9000)}` : '';
    if (id < size)
      left.push(`${id},${described.join(' ')} ${kind} ${model} ${millilitres} ml ${colour},${brand},${price}.99`);
    const name = `${brand} ${kind} ${described.slice(random(2)).join(' ')} ${colour} ${millilitres / 1000} l ${model.replace('-', '')}`;
    if (id >= size / 2) right.push(`${id},${name},${((price * (90 + random(20))) / 100).toFixed(2)}`);
  }
  return Object.entries({ left, right }).map(([name, lines]) => {
    writeFileSync(join(folder, `${name}.csv`), lines.join('\n'));
    return join(folder, `${name}.csv`);
  });
}

function measure(size) {
  const folder = mkdtempSync(join(tmpdir(), 'ternary-match-'));
  try {
    const args = ['--import', REPORT, TERNARY, 'match', ...writeCatalogues(folder, size), '--format', 'jsonl'];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 30 });
    if (status !== 0) throw new Error(stderr);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trimEnd().split('\n').at(-1));
    const pairs = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    const f1 = (2 * pairs.filter(({ left, right }) => left === right).length) / (pairs.length + size / 2);
    const [seconds, megabytes] = [(userCPUTime + systemCPUTime) / 1e6, (maxRSS * 1024) / 1e6];
    console.log(
      `${size} by ${size} rows: ${seconds.toFixed(1)} s of CPU, ${megabytes.toFixed(0)} MB, F1 ${f1.toFixed(3)}`,
    );
    return { seconds, megabytes };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

console.log(MACHINE);
const [tenth, whole] = [measure(rows / 10), measure(rows)];
const ratio = whole.seconds / tenth.seconds;
console.log(`Ten times the rows take ${ratio.toFixed(1)} times as long. The targets are 12 times, and 1,000 MB.`);
if (ratio > 12 || whole.megabytes >= 1000) process.exitCode = 1;
