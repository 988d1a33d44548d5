// Scrapes PostgreSQL's manual, and searches it for the name of each SQL command, and for technical text.
//
//   node bench/manual-search.mjs FOLDER
//
// FOLDER is the html folder of Debian's postgresql-doc-15. Build first.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give the html folder of postgresql-doc-15.');
const scratch = mkdtempSync(join(tmpdir(), 'ternary-manual-'));
const cli = fileURLToPath(new URL('../apps/cli/dist/ternary.js', import.meta.url));
const ternary = (...args) =>
  execFileSync(process.execPath, [cli, ...args, '--db', join(scratch, 'manual.db')], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });

const contents = readFileSync(join(folder, 'sql-commands.html'), 'utf8');
const commands = [...contents.matchAll(/"refentrytitle"><a href="([^"]+)">([^<]+)/g)].map(([, _id, text]) => ({
  _id,
  text,
}));
writeFileSync(join(scratch, 'queries.jsonl'), commands.map((command) => JSON.stringify(command)).join('\n'));

ternary('scrape', folder, '--max-pages', '2000');
const run = ternary('search', '--queries', join(scratch, 'queries.jsonl'), '--format', 'trec', '--limit', '3');
const rows = run
  .trim()
  .split('\n')
  .map((line) => line.split(' '));
const ranks = new Map(
  rows.filter(([query, , page]) => page.endsWith(`/${query}`)).map(([query, , , rank]) => [query, rank]),
);
const first = [...ranks.values()].filter((rank) => rank === '1').length;
console.log(`Of ${commands.length} commands, ${ranks.size} have their page in the top 3, and ${first} have it first.`);
for (const { _id, text } of commands) if (!ranks.has(_id)) console.log(`  not ${text}`);

/** Model-labelled: queries as they are typed, each with the pages that answer it. */
const TYPED = {
  'pg_dump -Fc': 'app-pgdump',
  'psql -c': 'app-psql',
  'initdb -D': 'app-initdb creating-cluster',
  'pg_restore --clean': 'app-pgrestore',
  'group by': 'queries-table-expressions sql-select tutorial-agg',
  'order by': 'queries-order sql-select',
  'on conflict': 'sql-insert',
  'distinct on': 'queries-select-lists sql-select',
  'is null': 'functions-comparison',
  work_mem: 'runtime-config-resource',
  wal_level: 'runtime-config-wal',
  'pg_hba.conf': 'auth-pg-hba-conf',
  jsonb_set: 'functions-json',
  date_trunc: 'functions-datetime',
  CTE: 'queries-with',
  PITR: 'continuous-archiving',
};
const missed = Object.entries(TYPED).filter(([query, pages]) => {
  const { hits } = JSON.parse(ternary('search', query, '--format', 'json', '--limit', '3'));
  return !hits.some(({ id }) => pages.split(' ').includes(basename(id, '.html')));
});
const { length } = Object.keys(TYPED);
console.log(`Of ${length} technical queries, ${length - missed.length} have a right page in the top 3.`);
for (const [query] of missed) console.log(`  not ${query}`);
rmSync(scratch, { recursive: true });
