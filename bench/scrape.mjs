// The CPU time of `ternary scrape`, with learning, storing and indexing, against a hand-written scraper in the same run:
// Crawlee's CheerioCrawler with five selectors, and its dataset on disk. Then that of a second scrape with nothing changed.
//
//   apt-get install postgresql-doc-15 cmake-doc && npm run build && npm install --prefix bench
//   node bench/scrape.mjs [RUNS] [SITE...]
import { inScratch, MACHINE, openSite, pathOf, TERNARY } from './crawling/measure.mjs';
import { median } from './extracting/sites.mjs';

const TARGETS = { share: 0.6, again: 0.25 };
const SITES = {
  postgresql: {
    source: '/usr/share/doc/postgresql-doc-15/html',
    selectors: ['title', '.titlepage .title', '.navheader th', 'a[accesskey=n]', '.sect1, .refentry, .chapter'],
  },
  cmake: {
    source: '/usr/share/doc/cmake-data/html',
    selectors: ['title', 'h1', '.nav-item-1', 'a[accesskey=N]', '.body'],
  },
  shop: { source: 1000, selectors: ['h1', '.price', '.description', '.specs td', '.review__text'] },
};

const [runs = 3, ...chosen] = process.argv.slice(2);
console.log(`CPU time in seconds, median of ${runs}. ${MACHINE}.\n`);
console.log('| Site | Pages | Ternary | Crawlee | Share | Second scrape | Share of the first |');
console.log('| --- | --- | --- | --- | --- | --- | --- |');
for (const name of chosen.length > 0 ? chosen : Object.keys(SITES)) {
  const site = await openSite(SITES[name].source);
  const scrape = (cwd) => site.measure(TERNARY, ['scrape', site.url, '--delay', '0', '--max-pages', '10000'], cwd);
  const turns = [];
  try {
    // In turns, so that a change in the machine's load falls on all alike.
    for (let run = 0; run < Number(runs); run++) {
      const [first, second] = await inScratch(async (cwd) => [await scrape(cwd), await scrape(cwd)]);
      const peer = await site.measure(pathOf('crawlee.mjs'), [site.url, ...SITES[name].selectors]);
      if (Math.abs(first.pages - peer.pages) > 1)
        throw new Error(`Ternary read ${first.pages} pages, and Crawlee ${peer.pages}.`);
      turns.push({ pages: first.pages, first: first.cpuSeconds, second: second.cpuSeconds, peer: peer.cpuSeconds });
    }
  } finally {
    site.close();
  }
  const [first, second, peer] = ['first', 'second', 'peer'].map((key) => median(turns.map((turn) => turn[key])));
  const [share, again] = [first / peer, second / first];
  const cells = [first.toFixed(1), peer.toFixed(1), share.toFixed(2), second.toFixed(1), again.toFixed(2)];
  console.log(`| ${[name, turns[0].pages, ...cells].join(' | ')} |`);
  if (share > TARGETS.share || again > TARGETS.again) process.exitCode = 1;
}
if (process.exitCode)
  console.error(`\nThe targets are ${TARGETS.share} of Crawlee, and ${TARGETS.again} of the first.`);
