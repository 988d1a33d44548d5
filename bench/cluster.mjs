// What a page costs with workers on PostgreSQL, beside one process on SQLite: CPU time by process, and bytes.
//
//   node bench/cluster.mjs [PAGES] [WORKERS]
//
// It starts a throw-away PostgreSQL with the default settings, and reads CPU times from Linux's /proc. Build first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { tsImport } from 'tsx/esm/api';
import { MACHINE, openSite, pathOf, TERNARY } from './crawling/measure.mjs';
import { childrenOf, cpuMs } from './crawling/processes.mjs';

const [pages = 3000, workerCount = 3] = process.argv.slice(2).map(Number);

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const perPage = (amount) => Number((amount / pages).toFixed(2));
const { startPostgres } = await tsImport('../test/postgres-server.ts', import.meta.url);
const [server, shop] = [await startPostgres(''), await openSite(pages)];
const [db, cwd] = [`${server.url}/postgres`, mkdtempSync(join(tmpdir(), 'ternary-cluster-'))];
const client = new pg.Client(db);
const ask = async (query) => Number(Object.values((await client.query(query)).rows[0])[0]);
const postmaster = Number.parseInt(readFileSync(join(server.folder, 'postmaster.pid'), 'utf8'), 10);
const workers = Array.from({ length: workerCount }, () =>
  spawn(process.execPath, [TERNARY, 'worker', '--allow-private', '--db', db], { stdio: ['ignore', 'ignore', 'pipe'] }),
);
const scrapes = () => workers.flatMap(({ pid }) => childrenOf(pid));
const totals = async () => ({
  workers: sum(workers.map(({ pid }) => cpuMs(pid))),
  scrapes: sum(scrapes().map(cpuMs)),
  server: sum([postmaster, ...childrenOf(postmaster)].map(cpuMs)),
  log: await ask("select pg_current_wal_lsn() - '0/0'"),
});

async function ternary(args) {
  const command = ['--require', pathOf('report-usage.cjs'), TERNARY, ...args];
  const child = spawn(process.execPath, command, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  for (const name in output) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  if ((await once(child, 'close'))[0] !== 0) throw new Error(output.stderr);
  const { userCPUTime, systemCPUTime } = JSON.parse(readFileSync(join(cwd, 'usage.json'), 'utf8'));
  return { ...output, cpuMs: (userCPUTime + systemCPUTime) / 1000 };
}

let connections = 0;

async function stage(args, flags) {
  const alone = await ternary(args);
  const [before, start] = [await totals(), performance.now()];
  const watch = setInterval(async () => {
    const open = await ask("select count(*) - 1 from pg_stat_activity where backend_type = 'client backend'");
    connections = Math.max(connections, open);
  }, 200);
  const shared = await ternary([...args, ...flags, '--db', db]).finally(() => clearInterval(watch));
  const after = await totals();
  if (shared.stdout !== alone.stdout) throw new Error(`The results of ${args[0]} differ.`);
  return {
    'SQLite, ms': perPage(alone.cpuMs),
    'command, ms': perPage(shared.cpuMs),
    "workers' processes, ms": perPage(after.scrapes - before.scrapes),
    'workers, ms': perPage(after.workers - before.workers),
    'PostgreSQL, ms': perPage(after.server - before.server),
    'log, kB': perPage((after.log - before.log) / 1000),
    'wall, ms': perPage(performance.now() - start),
  };
}

try {
  await Promise.all([client.connect(), ...workers.map(({ stderr }) => once(stderr, 'data'))]);
  const pace = ['--delay', '0', '--concurrency', '16', '--max-pages', String(pages)];
  const stages = {
    crawl: await stage(['crawl', shop.url, ...pace], ['--distributed']),
    extract: await stage(['scrape', shop.url, '--offline', '--no-index'], ['--distributed']),
    index: await stage(['search', 'kettle'], []),
  };
  console.log(`${MACHINE}. ${pages} pages, ${workerCount} workers. For each page:`);
  console.table(stages);
  const sizeOf = (schema) =>
    ask(`select sum(pg_total_relation_size(oid)) from pg_class
      where relkind = 'r' and relnamespace = '${schema}'::regnamespace`);
  console.log(`Page: ${perPage((await ask('select sum(size) from ternary.pages')) / 1000)} kB`);
  console.log(`Stored: ${perPage((await sizeOf('ternary')) / 1000)} kB`);
  const peaksOf = (pids) =>
    pids.map((pid) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] >> 10);
  console.log(
    `At most ${connections} connections. Peak memory of the workers: ${peaksOf(workers.map(({ pid }) => pid))} MiB`,
  );
  console.log(`Peak memory of their sites' processes: ${peaksOf(scrapes())} MiB`);
} finally {
  for (const worker of workers) worker.kill('SIGKILL');
  shop.close();
  await client.end();
  await server.remove();
  rmSync(cwd, { recursive: true });
}
