// The peak memory of `ternary scrape` on one page with a long table, and how it grows with the rows.
//
//   npm run build && node bench/long-list.mjs [ROWS...]
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratch, MACHINE, TERNARY, usageOf } from './crawling/measure.mjs';

const TARGET = { rows: 30_000, peakMB: 400 };
const WORDS = ['oak', 'steel', 'linen', 'copper', 'walnut', 'glass', 'stone'];

const rowOf = (cells, tag = 'td') => `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
const cellsOf = (n) => [
  `P-${100_000 + n}`,
  `${WORDS[n % 7]} ${WORDS[(n * 5) % 6]} ${n % 997}`,
  `$${(((n * 37) % 9000) / 10).toFixed(2)}`,
  (n * 13) % 500,
  `2025-0${1 + (n % 9)}-1${n % 10}`,
  // A column that so few rows have is missed by an even spread of them.
  ...(n % 10_000 === 1421 ? ['Withdrawn'] : []),
];
const pageOf = (rows) => `<!doctype html><title>Parts</title><h1>Parts</h1><table>
${rowOf(['Part', 'Name', 'Price', 'Stock', 'Updated', 'Note'], 'th')}
${Array.from({ length: rows }, (_, n) => rowOf(cellsOf(n))).join('\n')}</table>`;

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [TARGET.rows, 3 * TARGET.rows];
console.log(`${MACHINE}\n\n| Rows | Page, MB | CPU, s | Peak memory, MB |\n| --- | --- | --- | --- |`);
for (const rows of sizes) {
  const page = pageOf(rows);
  const { cpuSeconds, peakMiB } = await inScratch(async (cwd) => {
    writeFileSync(join(cwd, 'parts.html'), page);
    const usage = await usageOf(TERNARY, ['scrape', 'parts.html', '--out', 'out', '--format', 'csv'], cwd);
    const lines = readFileSync(join(cwd, 'out/parts.csv'), 'utf8').trim().split('\n');
    if (lines.length !== rows + 1) throw new Error(`It gave ${lines.length - 1} of ${rows} rows.`);
    for (const [n, line] of lines.slice(1).entries()) {
      const wanted = `${cellsOf(n).join()},`;
      if (!line.startsWith(wanted)) throw new Error(`Row ${n} should start with ${wanted} and is ${line}`);
    }
    return usage;
  });
  const peakMB = Math.round((peakMiB * 2 ** 20) / 1e6);
  console.log(`| ${[rows, (page.length / 1e6).toFixed(1), cpuSeconds.toFixed(1), peakMB].join(' | ')} |`);
  if (peakMB > TARGET.peakMB * Math.max(1, rows / TARGET.rows)) process.exitCode = 1;
}
