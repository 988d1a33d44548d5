// The latency of 50 concurrent searchers on `ternary serve`, with nothing else to do and while it scrapes.
//
//   node bench/serve.mjs
//
// Everything is on loopback, and the server has its default limits. Build first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { MACHINE, openSite, TERNARY } from './crawling/measure.mjs';

const SEARCHERS = 50;
const PAGES = { searched: 1000, scraped: 300 };
const SECONDS = { warmUp: 5, idle: 15, mostWhileScraping: 600 };
/** Searchers that never pause take every core, and leave a scrape at low priority next to nothing. */
const PAUSES_MS = [0, 250];
const MAX_RATIO = 3;
const WORDS = 'oak steel linen copper walnut glass kettle stool lamp teapot shelf basket mirror garden'.split(' ');

const cwd = mkdtempSync(join(tmpdir(), 'ternary-serve-'));
const server = spawn(process.execPath, [TERNARY, 'serve', '--port', '0', '--allow-private'], {
  cwd,
  stdio: ['ignore', 'pipe', 'ignore'],
});
const [origin] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);
const agent = new Agent({ keepAlive: true });
const shops = [];

async function scrape(pages) {
  const shop = await openSite(pages);
  shops.push(shop);
  const body = JSON.stringify({ url: shop.url, delayMs: 0 });
  const headers = { 'content-type': 'application/json' };
  const { id } = await (await fetch(`${origin}api/jobs`, { method: 'POST', headers, body })).json();
  const events = await (await fetch(`${origin}api/jobs/${id}/events`)).text();
  if (!events.includes('"state":"done"')) throw new Error(`The scrape failed: ${events.slice(-400)}`);
}

function search(nth) {
  const query = `${WORDS[nth % WORDS.length]}+${WORDS[Math.floor(nth / WORDS.length) % WORDS.length]}`;
  return new Promise((resolve) => {
    get(`${origin}api/search?q=${query}`, { agent }, async (response) => {
      const { hits } = JSON.parse(Buffer.concat(await response.toArray()));
      resolve(response.statusCode === 200 && hits.length === 10);
    }).on('error', () => resolve(false));
  });
}

async function searchUntil(end, pauseMs) {
  const times = [];
  let [errors, isOver] = [0, false];
  const start = performance.now();
  const searcher = async (_, nth) => {
    for (await setTimeout((pauseMs * nth) / SEARCHERS); !isOver; pauseMs && (await setTimeout(pauseMs))) {
      const sent = performance.now();
      if (!(await search(times.length + nth))) errors++;
      times.push(performance.now() - sent);
    }
  };
  const searchers = Array.from({ length: SEARCHERS }, searcher);
  await end.finally(() => (isOver = true));
  await Promise.all(searchers);
  const seconds = Math.round((performance.now() - start) / 1000);
  const at = (share) => Math.round(times.sort((a, b) => a - b)[Math.floor(share * times.length)]);
  return { seconds, searches: times.length, errors, 'p50, ms': at(0.5), 'p99, ms': at(0.99) };
}

try {
  await scrape(PAGES.searched);
  await searchUntil(setTimeout(SECONDS.warmUp * 1000), 0);
  const rows = {};
  for (const pauseMs of PAUSES_MS) {
    const idle = await searchUntil(setTimeout(SECONDS.idle * 1000), pauseMs);
    const overdue = setTimeout(SECONDS.mostWhileScraping * 1000, undefined, { ref: false }).then(() => {
      throw new Error('The scrape did not finish.');
    });
    const busy = await searchUntil(Promise.race([scrape(PAGES.scraped), overdue]), pauseMs);
    const ratio = Number((busy['p99, ms'] / idle['p99, ms']).toFixed(2));
    rows[`pause ${pauseMs} ms, idle`] = idle;
    rows[`pause ${pauseMs} ms, scraping`] = { ...busy, ratio };
    if (idle.errors + busy.errors > 0 || ratio > MAX_RATIO) process.exitCode = 1;
  }
  console.log(
    `${SEARCHERS} searchers on ${PAGES.searched} pages, during whole scrapes of ${PAGES.scraped}. ${MACHINE}`,
  );
  console.table(rows);
} finally {
  for (const shop of shops) shop.close();
  agent.destroy();
  server.kill();
  await once(server, 'close');
  rmSync(cwd, { recursive: true });
}
