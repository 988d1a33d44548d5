// One site's pages a second on PostgreSQL, and what bounds them.
//
//   node bench/one-site.mjs crawl [--pages 500] [--latency 25] [--concurrency 16,64] [--again]
//   node bench/one-site.mjs extract [--pages 2000] [--latency 0] [--workers 1,2,3] [--share 0.5]
//
// The workers reach the database through a relay that adds --latency milliseconds each way. With --again, the pages
// are stored and answer 304. `extract` learns, extracts and indexes pages that are stored. Each of its workers is held
// to --share of a core, so that a small machine can stand for several slow ones. --program measures another build's
// ternary.js. It reads Linux's /proc. Build first.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs, promisify } from 'node:util';
import pg from 'pg';
import { tsImport } from 'tsx/esm/api';
import { inScratch, MACHINE, openSite, TERNARY } from './crawling/measure.mjs';
import { childrenCpuMs, holdTo } from './crawling/processes.mjs';
import { openRelay } from './crawling/relay.mjs';

const [stage, ...rest] = process.argv.slice(2);
if (stage !== 'crawl' && stage !== 'extract') throw new Error('Say which stage to measure: crawl or extract.');
const isCrawl = stage === 'crawl';
const text = (value) => ({ type: 'string', default: value });
const { values: flags } = parseArgs({
  args: rest,
  options: {
    pages: text(isCrawl ? '500' : '2000'),
    latency: text(isCrawl ? '25' : '0'),
    concurrency: text('16,64'),
    workers: text('1,2,3'),
    share: text('0.5'),
    again: { type: 'boolean' },
    program: text(TERNARY),
  },
});
const pages = Number(flags.pages);

const { startPostgres } = await tsImport('../test/postgres-server.ts', import.meta.url);
const [server, shop] = [await startPostgres(''), await openSite(pages)];
const relay = await openRelay(server.url, Number(flags.latency));
const crawl = (width) => ['crawl', shop.url, '--delay', '0', '--concurrency', width, '--max-pages', flags.pages];
const rounded = (number) => Number(number.toPrecision(3));

const ternary = (args, database) =>
  inScratch(async (cwd) => {
    const command = [flags.program, ...args, '--db', `${server.url}/${database}`];
    return (await promisify(execFile)(process.execPath, command, { cwd, maxBuffer: 2 ** 30 })).stdout;
  });

async function create(database, template = 'template1') {
  const client = new pg.Client(`${server.url}/postgres`);
  await client.connect();
  await client.query(`create database ${database} template ${template}`).finally(() => client.end());
}

async function measure(count, args, database) {
  const limits = ['--allow-private', '--max-sites', '1', '--max-requests', '1024'];
  const command = [flags.program, 'worker', ...limits, '--db', `${relay.url}/${database}`];
  const workers = Array.from({ length: count }, () => spawn(process.execPath, command));
  let owner;
  for (const worker of workers) {
    worker.stderr.on('data', (text) => {
      if (/Took up/.test(text)) owner = worker;
      if (/Failed|Could not/.test(text)) process.stderr.write(text);
    });
  }
  await Promise.all(workers.map(({ stderr }) => once(stderr, 'data')));
  const releases = isCrawl ? [] : workers.map(({ pid }) => holdTo(Number(flags.share), pid));
  try {
    const [before, start] = [{ ...relay.counts }, performance.now()];
    const output = await ternary([...args, '--distributed'], database);
    const seconds = (performance.now() - start) / 1000;
    const helpers = workers.filter((worker) => worker !== owner).map(({ pid }) => childrenCpuMs(pid));
    const [trips, commits] = ['trips', 'commits'].map((name) => relay.counts[name] - before[name]);
    const steps = relay.steps.splice(0);
    const crawling = (steps.at(-1) - steps[0]) / 1000;
    return {
      output,
      seconds,
      crawling,
      trips,
      commits,
      own: childrenCpuMs(owner.pid),
      helper: Math.max(0, ...helpers),
    };
  } finally {
    for (const release of releases) release();
    for (const worker of workers) worker.kill('SIGTERM');
    await Promise.all(workers.map((worker) => once(worker, 'close')));
  }
}

try {
  await create('start');
  if (!isCrawl || flags.again) await ternary(crawl('64'), 'start');
  const results = [];
  for (const [nth, count] of (isCrawl ? flags.concurrency : flags.workers).split(',').entries()) {
    await create(`bench${nth}`, 'start');
    const [workers, args] = isCrawl
      ? [1, [...crawl(count), '--restart']]
      : [Number(count), ['scrape', shop.url, '--offline']];
    results.push({ count, ...(await measure(workers, args, `bench${nth}`)) });
  }
  const setting = isCrawl ? 'concurrency' : 'workers';
  if (new Set(results.map(({ output }) => output)).size > 1) throw new Error(`The results depend on the ${setting}.`);
  console.log(`${MACHINE}. ${pages} pages, ${flags.latency} ms each way.`);
  console.table(
    results.map(({ count, seconds, crawling, trips, commits, own, helper }) => ({
      [setting]: Number(count),
      'pages a second': rounded(pages / seconds),
      ...(isCrawl && { 'first to last commit': rounded(pages / crawling) }),
      ratio: rounded(results[0].seconds / seconds),
      'round trips a page': rounded(trips / pages),
      ...(isCrawl && { 'pages a commit': rounded(pages / commits) }),
      "site's process, ms": rounded(own / pages),
      ...(!isCrawl && { 'busiest helper, ms': rounded(helper / pages) }),
    })),
  );
} finally {
  relay.close();
  shop.close();
  await server.remove();
}
