import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '@ternary/store';
import { expect, onTestFinished, test } from 'vitest';
import { archivedPages, diff, savedPages, scrape } from '../src/index.js';
import { all, pathOf, productPage, TEAS } from './tea-shop.js';

function record(name, day, type, block, more = '') {
  const head = `WARC-Type: ${type}\r\nWARC-Target-URI: https://tea.example${pathOf(name)}\r\nWARC-Date: 2026-03-0${day}T10:00:00Z\r\n${more}`;
  return `WARC/1.1\r\n${head}Content-Length: ${Buffer.byteLength(block)}\r\n\r\n${block}\r\n\r\n`;
}
const answer = (name, day, status, body = '') =>
  record(name, day, 'response', `HTTP/1.1 ${status} X\r\nContent-Type: text/html\r\n\r\n${body}`);
const capture = (name, day, price) => answer(name, day, 200, productPage(name, price));
const revisit = (name, day, price) =>
  record(
    name,
    day,
    'revisit',
    '',
    `WARC-Payload-Digest: sha1:${createHash('sha1').update(productPage(name, price)).digest('hex')}\r\n`,
  );

async function scraper() {
  const [store, folder] = [await openStore(':memory:'), mkdtempSync(join(tmpdir(), 'ternary-warc-'))];
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = async (records) => {
    writeFileSync(join(folder, 'shop.warc'), records.join(''));
    const source = savedPages('shop', () => archivedPages(join(folder, 'shop.warc')));
    const placed = await scrape(store, source, { index: false }, (scraped) => all(scraped.placements()));
    return placed.map(({ result: { data, lastSeen } }) => [data.price, lastSeen].join(' ').trim());
  };
  return { run, changes: async () => all((await diff(await store.site('shop'))).changes()) };
}

test('a revisit removes nothing, and confirms the stored page only if it is of that one', async () => {
  const { run, changes } = await scraper();
  await run(TEAS.slice(0, 5).map((name, nth) => capture(name, 1, nth)));
  const second = [
    capture('Assam', 2, 9),
    revisit('Bancha', 2, 1),
    revisit('Ceylon', 2, 77),
    answer('Darjeeling', 2, 404),
    answer('Earl', 2, 503),
  ];
  expect(await run(second)).toEqual([
    '€9.50',
    '€1.50',
    '€2.50 2026-03-01T10:00:00.000Z',
    '€4.50 2026-03-01T10:00:00.000Z',
  ]);
  expect((await changes()).map(({ change, before }) => `${change} ${before.title}`)).toEqual([
    'changed Assam tea',
    'removed Darjeeling tea',
  ]);
});

test('of two captures of an address, the later one counts, whichever comes last', async () => {
  const [newer, older] = [2, 1].map((day) => TEAS.slice(0, 3).map((name, nth) => capture(name, day, 10 * day + nth)));
  for (const records of [
    [...newer, ...older],
    [...older, ...newer],
  ])
    expect(await (await scraper()).run(records)).toEqual(['€20.50', '€21.50', '€22.50']);
});
