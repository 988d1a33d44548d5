// The CPU time of repairing a table, beside that of learning it.
//
//   node bench/repair.mjs [OLD NEW]...
//
// Each pair is a site in two designs, as two WARC files with the same addresses. Without any, the site is generated. Build first.
import { basename, dirname } from 'node:path';
import { archivedPages, proposeRepair, savedPages, scrape } from '../packages/pipeline/dist/index.js';
import { openStore } from '../packages/store/dist/index.js';
import { learn } from '../packages/wrapper/dist/index.js';
import { MACHINE } from './crawling/measure.mjs';
import { median } from './extracting/sites.mjs';
import { shopOf } from './generated-shop.mjs';

const MAX_RATIO = 2;
const TURNS = 3;
/** As many as a scrape learns a table from. */
const SAMPLE_PAGES = 24;
const GENERATED_PAGES = 60;
const TAGS = {
  ul: 'div',
  li: 'article',
  p: 'div',
  h1: 'h2',
  h3: 'h4',
  b: 'span',
  table: 'dl',
  tr: 'div',
  th: 'dt',
  td: 'dd',
};

/** The page with other tags and classes throughout. */
const redesigned = (html) =>
  html
    .replace(/(<\/?)(\w+)(?=[\s>])/g, (all, start, name) => (Object.hasOwn(TAGS, name) ? start + TAGS[name] : all))
    .replace(/class="([^"]*)"/g, (_, names) => `class="${[...names].reverse().join('')}"`);

function generated(rewrite) {
  const pageAt = shopOf(10_000);
  const pages = Array.from({ length: GENERATED_PAGES }, (_, nth) => `/product/${nth}`).map((source) => ({
    type: 'page',
    page: { source, content: rewrite(pageAt(source)) },
  }));
  return () => pages;
}

async function cpuSecondsOf(work) {
  const turns = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    turns.push((user + system) / 1e6);
  }
  return median(turns);
}

async function samplesOf(site, table) {
  const { records } = await site.browse({ table, limit: 1000 });
  const step = Math.max(1, records.length / SAMPLE_PAGES);
  const some = Array.from(
    { length: Math.min(records.length, SAMPLE_PAGES) },
    (_, nth) => records[Math.floor(nth * step)],
  );
  return Promise.all(some.map(async ({ pageId }) => (await site.entry(pageId)).page));
}

async function* measure(name, before, after) {
  const store = await openStore(':memory:');
  await scrape(store, savedPages(name, before), { index: false }, () => {});
  const site = await store.site(name);
  const learning = new Map();
  for (const table of await site.tables()) {
    const pages = await samplesOf(site, table);
    if (pages.length === SAMPLE_PAGES) learning.set(table.name, await cpuSecondsOf(() => learn(pages)));
  }
  const { reports } = await scrape(store, savedPages(name, after), { index: false }, (scraped) => scraped);
  for (const table of await site.tables()) {
    if (!learning.has(table.name) || !reports.some((each) => each.table.name === table.name && each.needsRepair))
      continue;
    const repairing = await cpuSecondsOf(() => proposeRepair(site, table));
    yield { table: `${name}: ${table.name}`, learning: learning.get(table.name), repairing };
  }
  await store.close();
}

const files = process.argv.slice(2);
const pairs = files.flatMap((file, nth) =>
  nth % 2 ? [[basename(dirname(file)), () => archivedPages(files[nth - 1]), () => archivedPages(file)]] : [],
);
const rows = {};
for (const pair of pairs.length > 0 ? pairs : [['generated', generated(String), generated(redesigned)]]) {
  for await (const { table, learning, repairing } of measure(...pair)) {
    const [learnt, repaired, ratio] = [learning, repairing, repairing / learning].map((each) =>
      Number(each.toFixed(2)),
    );
    rows[table] = { 'learning, s': learnt, 'repairing, s': repaired, ratio };
    if (ratio > MAX_RATIO) process.exitCode = 1;
  }
}
console.log(`The CPU time of repairing a table may be ${MAX_RATIO} times that of learning it. ${MACHINE}`);
console.table(rows);
if (Object.keys(rows).length === 0) process.exitCode = 1;
