// One site's pages a second on PostgreSQL with 1, 2 and 3 workers, and what bounds them.
//
//   node bench/one-site.mjs [--pages 1500] [--latency 1] [--workers 1,2,3] [--beside OTHER/ternary.js]
//
// The workers reach the database through a relay that adds --latency milliseconds each way. --beside measures another
// build too, with one worker. It reads CPU times from Linux's /proc. Build first.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs, promisify } from 'node:util';
import pg from 'pg';
import { tsImport } from 'tsx/esm/api';
import { inScratch, MACHINE, openSite, TERNARY } from './crawling/measure.mjs';
import { childrenOf, cpuMs } from './crawling/processes.mjs';
import { openRelay } from './crawling/relay.mjs';

const { values: flags } = parseArgs({
  options: {
    pages: { type: 'string', default: '1500' },
    latency: { type: 'string', default: '1' },
    workers: { type: 'string', default: '1,2,3' },
    beside: { type: 'string' },
  },
});
const [pages, counts] = [Number(flags.pages), flags.workers.split(',').map(Number)];

const { startPostgres } = await tsImport('../test/postgres-server.ts', import.meta.url);
const [server, shop] = [await startPostgres(''), await openSite(pages)];
const relay = await openRelay(server.url, Number(flags.latency));
const STAGES = {
  crawl: ['crawl', shop.url, '--delay', '0', '--concurrency', '16', '--max-pages', String(pages)],
  'learn, extract and index': ['scrape', shop.url, '--offline'],
};
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const rounded = (number) => Number(number.toPrecision(3));
const ternary = async (program, args, cwd) =>
  (await promisify(execFile)(process.execPath, [program, ...args], { cwd, maxBuffer: 2 ** 30 })).stdout;

async function measure(program, count, database, cwd) {
  const client = new pg.Client(`${server.url}/postgres`);
  await client.connect();
  await client.query(`create database ${database}`).finally(() => client.end());
  const workers = Array.from({ length: count }, () =>
    spawn(process.execPath, [program, 'worker', '--allow-private', '--db', `${relay.url}/${database}`]),
  );
  let owner;
  for (const worker of workers) {
    worker.stderr.on('data', (text) => {
      if (/Took up/.test(text)) owner = worker;
      if (/Failed|Could not/.test(text)) process.stderr.write(text);
    });
  }
  await Promise.all(workers.map(({ stderr }) => once(stderr, 'data')));
  const cpuByWorker = () => workers.map(({ pid }) => sum(childrenOf(pid).map(cpuMs)));
  const stages = {};
  try {
    for (const [stage, args] of Object.entries(STAGES)) {
      const [cpuBefore, before, start] = [cpuByWorker(), { ...relay.counts }, performance.now()];
      const output = await ternary(program, [...args, '--distributed', '--db', `${server.url}/${database}`], cwd);
      const seconds = (performance.now() - start) / 1000;
      const cpu = cpuByWorker().map((ms, nth) => ms - cpuBefore[nth]);
      const own = cpu[workers.indexOf(owner)];
      const [trips, commits] = ['trips', 'commits'].map((name) => relay.counts[name] - before[name]);
      stages[stage] = { output, seconds, own, others: sum(cpu) - own, trips, commits };
    }
    return stages;
  } finally {
    for (const worker of workers) worker.kill('SIGTERM');
    await Promise.all(workers.map((worker) => once(worker, 'close')));
  }
}

try {
  const setups = [
    ...(flags.beside ? [['other build, 1 worker', flags.beside, 1]] : []),
    ...counts.map((count) => [`${count} worker${count > 1 ? 's' : ''}`, TERNARY, count]),
  ];
  const results = [];
  for (const [nth, [name, program, count]] of setups.entries())
    results.push({ name, program, stages: await inScratch((cwd) => measure(program, count, `bench${nth}`, cwd)) });
  console.log(`${MACHINE}. ${pages} pages, ${flags.latency} ms each way.`);
  for (const stage of Object.keys(STAGES)) {
    const outputs = results.flatMap(({ program, stages }) => (program === TERNARY ? stages[stage].output : []));
    if (new Set(outputs).size > 1) throw new Error(`The results of ${stage} depend on the number of workers.`);
    const rows = results.map(({ name, stages: { [stage]: each } }) => [
      name,
      {
        'pages a second': rounded(pages / each.seconds),
        ratio: rounded(results[0].stages[stage].seconds / each.seconds),
        'round trips a page': rounded(each.trips / pages),
        'commits a page': rounded(each.commits / pages),
        "site's process, ms": rounded(each.own / pages),
        'helpers, ms': rounded(each.others / pages),
      },
    ]);
    console.log(stage);
    console.table(Object.fromEntries(rows));
  }
} finally {
  relay.close();
  shop.close();
  await server.remove();
}
