// The CPU time of learning: beside cheerio's for loading pages, and as the pages get more or larger.
//
//   npm install --prefix bench && node bench/learn.mjs [FOLDER]
//
// Build first.
import { load } from 'cheerio';
import { learn } from '../packages/wrapper/dist/index.js';
import { MACHINE } from './crawling/measure.mjs';
import { cpuSecondsOf, generatedPages, median, sitesIn } from './extracting/sites.mjs';

const PAGES = 5;
const MAX_LOADS = 50;
const MAX_GROWTH = 12;
const TURNS = 3;

const unlabelled = (pages) => pages.map(({ content }) => ({ content }));
const WAYS = { 'without labels': unlabelled, 'from examples': (pages) => pages };
const timeOf = (work) => median(Array.from({ length: TURNS }, () => cpuSecondsOf(work)));
const rounded = (number) => Math.round(10 * number) / 10;

const sites = sitesIn(process.argv[2])
  .map(({ pages }) => pages.slice(0, PAGES))
  .filter((pages) => pages.length === PAGES);
const costs = {};
for (const [way, asGiven] of Object.entries(WAYS)) {
  // This warms the compiler up.
  for (const pages of sites.slice(0, 3)) learn(asGiven(pages));
  const loads = sites.map((pages) => {
    const perLoad = timeOf(() => pages.map(({ content }) => load(content.toString()))) / PAGES;
    return timeOf(() => learn(asGiven(pages))) / perLoad;
  });
  if (loads.length === 0) continue;
  const within = `${loads.filter((each) => each <= MAX_LOADS).length} of ${loads.length}`;
  costs[way] = {
    'median site': rounded(median(loads)),
    most: rounded(Math.max(...loads)),
    [`within ${MAX_LOADS}`]: within,
  };
  if (median(loads) > MAX_LOADS) process.exitCode = 1;
}
console.log(`Learning from ${PAGES} pages takes as long as cheerio needs to load this many. ${MACHINE}`);
console.table(costs);

const bytesOf = (pages) => pages.reduce((sum, { content }) => sum + content.length, 0);
const base = generatedPages(PAGES);
const larger = Array.from({ length: 30 }, (_, nth) => generatedPages(PAGES, 10 + nth)).find(
  (pages) => bytesOf(pages) >= 10 * bytesOf(base),
);
const growth = {};
for (const [way, asGiven] of Object.entries(WAYS)) {
  const [once, ...tenfold] = [base, generatedPages(10 * PAGES), larger].map((pages) =>
    timeOf(() => learn(asGiven(pages))),
  );
  growth[way] = { '10× the pages': rounded(tenfold[0] / once), '10× the size': rounded(tenfold[1] / once) };
  if (Math.max(...tenfold) > MAX_GROWTH * once) process.exitCode = 1;
}
console.log('On generated pages, its time grows by this factor.');
console.table(growth);
