// The CPU time of `ternary crawl` on 1,000 pages, against Crawlee's CheerioCrawler in the same run.
// Usage: npm run build && npm install --prefix bench && node bench/crawl.mjs [RUNS]
import { MACHINE, openSite, pathOf, TERNARY } from './crawling/measure.mjs';

const PAGES = 1000;
const RUNS = Number(process.argv[2] ?? 3);
const TARGET_SHARE = 0.25;

const shop = await openSite(PAGES);
const crawlee = pathOf('crawlee.mjs');
const CRAWLERS = {
  'ternary crawl': [TERNARY, ['crawl', shop.url, '--delay', '0', '--db', 'shop.db']],
  'Crawlee, pages and queue on disk': [crawlee, [shop.url]],
  'Crawlee, nothing kept': [crawlee, [shop.url, '--bare']],
};

const results = new Map(Object.keys(CRAWLERS).map((name) => [name, []]));
try {
  // In turns, so that a change in the machine's load falls on all alike.
  for (let run = 0; run < RUNS; run++) {
    for (const [name, [script, args]] of Object.entries(CRAWLERS))
      results.get(name).push(await shop.measure(script, args));
  }
} finally {
  shop.close();
}

const median = (runs, key) => runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1];
const [ours, ...theirs] = results.values();
const shareOf = (runs) => median(ours, 'cpuSeconds') / median(runs, 'cpuSeconds');
console.log(`${PAGES} pages of ${Math.round(ours[0].pageBytes / 1000)} kB, median of ${RUNS}. ${MACHINE}.\n`);
console.log(
  "| Crawler | CPU, s | Wall, s | Peak memory, MiB | Ternary's CPU as a share |\n| --- | --- | --- | --- | --- |",
);
for (const [name, runs] of results) {
  const times = ['cpuSeconds', 'wallSeconds'].map((key) => median(runs, key).toFixed(1));
  console.log(`| ${[name, ...times, Math.round(median(runs, 'peakMiB')), shareOf(runs).toFixed(2)].join(' | ')} |`);
}
if (theirs.some((runs) => shareOf(runs) > TARGET_SHARE)) {
  console.error(`\nThe target is a share of ${TARGET_SHARE} at most.`);
  process.exitCode = 1;
}
