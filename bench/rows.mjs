// The time and the memory that it takes to open, sort and filter a table of 100,000 rows, as the studio does.
//
//   node bench/rows.mjs [DATABASE]
//
// DATABASE is a file or a PostgreSQL URL. It is filled on the first run, which takes some minutes. Build first.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { savedPages, scrape } from '../packages/pipeline/dist/index.js';
import { Context, OPERATIONS } from '../packages/pipeline/dist/internal.js';
import { openStore } from '../packages/store/dist/index.js';
import { MACHINE, pathOf } from './crawling/measure.mjs';

const ROWS = 100_000;
const ROWS_A_LIST = 50;
const TURNS = 2;
/** The rows alone would take more as objects. */
const HEAP_MB = 64;
/** Of CPU time, for one request. */
const MAX_SECONDS = 10;
const WORDS = 'oak steel linen copper walnut glass kettle stool lamp teapot shelf basket mirror garden'.split(' ');
const QUERIES = {
  Open: {},
  'Last rows': { offset: ROWS - 100 },
  'Find words': { q: 'copper kettle' },
  'Filter by price': { where: ['price<50'] },
  'Sort by title': { sort: 'title' },
  'Sort by weight, in g and kg': { sort: 'weight', descending: true },
};

const mixed = (n, salt) => Math.imul(n + 1, 2654435761 + 2 * salt) >>> 8;
const words = (n, count) => Array.from({ length: count }, (_, i) => WORDS[mixed(n, 7919 * i) % WORDS.length]).join(' ');
const weightOf = (n) => (n % 2 ? `${1 + (mixed(n, 31) % 990)} g` : `${(1 + (mixed(n, 31) % 990)) / 10} kg`);
const valuesOf = (n) => ({
  title: `${words(n, 3)} ${n}`,
  price: `€${5 + (mixed(n, 977) % 400)}.${10 + (n % 90)}`,
  weight: weightOf(n),
  description: `${words(n + ROWS, 40)}.`,
});
function product(n, heading) {
  const { title, price, weight, description } = valuesOf(n);
  return `<${heading} class="name">${title}</${heading}><span class="price">${price}</span>
    <span class="weight">${weight}</span><p class="description">${description}</p>`;
}
const cards = (page) =>
  Array.from({ length: ROWS_A_LIST }, (_, i) => `<li class="card">${product(page * ROWS_A_LIST + i, 'h2')}</li>`);
const SITES = {
  pages: { pages: ROWS, body: (n) => `<article>${product(n, 'h1')}</article>` },
  cards: { pages: ROWS / ROWS_A_LIST, body: (n) => `<ul>${cards(n).join('')}</ul>` },
};

async function fill(db) {
  const store = await openStore(db);
  for (const [name, { pages, body }] of Object.entries(SITES)) {
    if ((await (await store.site(name)).tables()).length > 0) continue;
    function* arrivals() {
      for (let n = 0; n < pages; n++)
        yield { type: 'page', page: { source: `${n}.html`, content: `<html lang="en"><main>${body(n)}</main>` } };
    }
    const [{ page }] = arrivals();
    const examples = name === 'pages' ? valuesOf(0) : { products: [valuesOf(0), valuesOf(1)] };
    const teacher = {
      identity: examples,
      async *label() {
        yield { ...page, examples };
      },
    };
    await scrape(store, savedPages(name, arrivals), { teacher, index: false }, () => {});
  }
  await store.close();
}

async function measure(db) {
  const context = new Context({ db });
  const results = {};
  for (const site of Object.keys(SITES)) {
    const [{ name: table, wrapper }] = await (await context.site(site)).tables();
    const rows = wrapper.fields.find(({ type }) => type === 'records')?.name;
    const list = (query) => OPERATIONS.listRows.run({ site, table, rows, offset: 0, limit: 100, ...query }, context);
    const { total } = await list({});
    if (total !== ROWS) throw new Error(`The site of ${site} has ${total} rows.`);
    for (const [label, query] of Object.entries(QUERIES)) {
      const turns = [];
      for (let turn = 0; turn < TURNS; turn++) {
        const [start, usage] = [performance.now(), process.cpuUsage()];
        await list(query);
        const { user, system } = process.cpuUsage(usage);
        turns.push({ wall: (performance.now() - start) / 1000, cpu: (user + system) / 1e6 });
      }
      const [wall, cpu] = ['wall', 'cpu'].map((kind) => Math.min(...turns.map((turn) => turn[kind])));
      results[label] = { ...results[label], [`${site}, s`]: +wall.toFixed(2), [`${site}, CPU s`]: +cpu.toFixed(2) };
      if (cpu > MAX_SECONDS) process.exitCode = 1;
    }
  }
  await (await context.store()).close();
  console.table(results);
  console.log(
    `With a heap of ${HEAP_MB} MB. Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB. ${MACHINE}`,
  );
}

const [given, step] = process.argv.slice(2);
if (step === 'measure') await measure(given);
else {
  const folder = mkdtempSync(join(tmpdir(), 'ternary-rows-'));
  try {
    const db = given ?? join(folder, 'ternary.db');
    await fill(db);
    execFileSync(process.execPath, [`--max-old-space-size=${HEAP_MB}`, pathOf('../rows.mjs'), db, 'measure'], {
      stdio: 'inherit',
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
