// Whether peak memory stays flat when a site is ten times as large.
// Usage: npm run build && node bench/crawl-memory.mjs [--scrape] [--pages 100000]
import { parseArgs } from 'node:util';
import { MACHINE, openSite, TERNARY } from './crawling/measure.mjs';

const TARGET_GROWTH = 1.5;

const { values } = parseArgs({
  options: { scrape: { type: 'boolean' }, pages: { type: 'string', default: '100000' } },
});
const [command, ...more] = values.scrape ? ['scrape', '--out', 'tables'] : ['crawl'];

console.log(`ternary ${command}. ${MACHINE}.\n`);
console.log('| Pages | Peak memory, MiB | CPU, s | Wall, s |\n| --- | --- | --- | --- |');
const peaks = [];
for (const pages of [Math.round(values.pages / 10), Number(values.pages)]) {
  const shop = await openSite(pages);
  const args = [command, shop.url, '--delay', '0', '--db', 'shop.db', '--max-pages', String(pages), ...more];
  const { peakMiB, cpuSeconds, wallSeconds } = await shop.measure(TERNARY, args).finally(shop.close);
  peaks.push(peakMiB);
  console.log(`| ${pages.toLocaleString('en')} | ${[peakMiB, cpuSeconds, wallSeconds].map(Math.round).join(' | ')} |`);
}
const growth = peaks[1] / peaks[0];
console.log(`\nPeak memory grew ${growth.toFixed(2)} times; the target is ${TARGET_GROWTH} at most.`);
if (growth > TARGET_GROWTH) process.exitCode = 1;
