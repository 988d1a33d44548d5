import { once } from 'node:events';
import { createServer } from 'node:http';
import { createHttpFetcher } from '@ternary/crawler';
import { openStore } from '@ternary/store';
import { expect, onTestFinished, test } from 'vitest';
import { diff, scrape, webPages } from '../src/index.js';

const links = (...paths) => paths.map((path) => `<a href="${path}">${path}</a>`).join('');
const tea = (name) => `<h1>Tea ${name}</h1><p class="price">€${name.charCodeAt(0)}</p><a href="/">Home</a>`;
const SITE = {
  '/': links('/a', '/b', '/c', '/more'),
  '/more': `<h2>More</h2><div class="more">${links('/d')}</div>`,
  ...Object.fromEntries([...'abcde'].map((name) => [`/${name}`, tea(name)])),
};

/** Scrapes the site, and again after `edits`, in which a number is a status and a list is where a path redirects. */
async function secondScrape(edits, options = {}) {
  let answers = SITE;
  const server = createServer(({ url }, response) => {
    const answer = answers[url] ?? (url === '/sitemap.xml' ? `${origin}/e\n` : 404);
    if (typeof answer === 'number') response.writeHead(answer).end();
    else if (Array.isArray(answer)) response.writeHead(301, { location: answer[0] }).end();
    else response.writeHead(200, { 'content-type': 'text/html' }).end(answer);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const [store, fetcher] = [await openStore(':memory:'), createHttpFetcher()];
  onTestFinished(async () => {
    await Promise.all([fetcher.close(), store.close()]);
    server.close();
  });
  const run = (more) =>
    scrape(
      store,
      webPages({ seeds: [origin], fetcher, options: { delayMs: 0, retries: 0, ...more } }),
      { index: false },
      () => {},
    );
  await run({});
  answers = { ...SITE, ...edits };
  await run(options);
  const site = await store.site(`${origin}/`);
  const removed = [];
  for await (const { change, source } of (await diff(site)).changes())
    if (change === 'removed') removed.push(source.slice(origin.length));
  return { removed, kept: await site.keptCount() };
}

const WITHOUT_C = { '/': links('/a', '/b', '/more') };

test.each([
  ['a page that led nowhere else fails', { ...WITHOUT_C, '/a': 503 }, {}, ['/c'], 1],
  ['a page that led further fails', { ...WITHOUT_C, '/more': 503 }, {}, [], 3],
  ['the sitemap fails', { '/sitemap.xml': 503 }, {}, [], 1],
  ['the sitemap is gone', { '/sitemap.xml': 404 }, {}, ['/e'], 0],
  ['a page moves in a partial crawl', { '/more': 503, '/a': ['/new'], '/new': tea('a') }, {}, ['/a'], 2],
  ['the depth is lowered', {}, { maxLinkDepth: 1, sitemaps: true }, [], 1],
])('removes only what is gone when %s', async (_, edits, options, removed, kept) => {
  expect(await secondScrape(edits, options)).toEqual({ removed, kept });
});
