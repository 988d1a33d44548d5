import { mayReach } from '@ternary/crawler/internal';
import { type Source, savedPages, scrape, webPages } from '@ternary/pipeline';
import { webAddressOf } from '@ternary/pipeline/internal';
import type { Site as StoredSite } from '@ternary/store';
import type { Notice, ScrapeRequest, Site } from '../api/types.js';
import { privateAddressMessage, Refusal } from '../refusal.js';
import type { Context } from './context.js';
import { seedsOf, siteView } from './views.js';

/** As on the command line. */
const DEFAULT_MAX_PAGES = 1000;
/** Past this, warnings only repeat themselves. */
const MAX_WARNINGS = 20;

function checkSeeds(seeds: readonly string[], { settings }: Context): void {
  const closed = seeds.map((seed) => new URL(seed).hostname).find((host) => !mayReach(host, { named: false }));
  if (closed && !settings.allowPrivate) throw new Refusal(403, 'private-address', privateAddressMessage(closed));
}

/** Refuses at once what is bound to fail, and gives the site that the request is about. */
export async function admit(request: ScrapeRequest, context: Context): Promise<StoredSite> {
  const { maxJobPages, allowRender } = context.settings;
  if ((request.maxPages ?? 0) > maxJobPages)
    throw new Refusal(
      400,
      'too-many-pages',
      `A job may read ${maxJobPages} pages. Ask for fewer, or raise --max-job-pages.`,
    );
  if (request.render && !allowRender && !request.offline)
    throw new Refusal(403, 'no-rendering', "To run a site's scripts, start the server with --allow-render.");
  if (request.url !== undefined) {
    checkSeeds([request.url], context);
    return (await context.store()).site(webAddressOf(request.url));
  }
  const site = await context.site(request.site ?? 0);
  if (request.offline) return site;
  const seeds = seedsOf(site);
  if (!seeds) {
    const message = 'The site was read from files, and the server reads none. Scrape it again on the command line.';
    throw new Refusal(403, 'local-site', message);
  }
  checkSeeds(seeds, context);
  return site;
}

/** Adds to `warnings` as it goes, so that they are there to explain a failure. */
export async function scrapeSite(
  site: StoredSite,
  request: ScrapeRequest,
  warnings: Notice[],
  context: Context,
): Promise<void> {
  const { offline, repair, relearn, restart, render = false, delayMs, stayUnderPath, include, exclude } = request;
  const { maxPages = Math.min(DEFAULT_MAX_PAGES, context.settings.maxJobPages), depth: maxLinkDepth } = request;
  const onWarning = (warning: Notice) => warnings.length < MAX_WARNINGS && warnings.push(warning);
  const options = { ...context.limits, offline, repair, relearn, restart, onWarning, onProgress: context.report };
  const store = await context.store();
  const run = (source: Source) =>
    scrape(store, source, options, ({ reports }) => {
      for (const { table, mending } of reports)
        if (mending && 'failure' in mending)
          onWarning({ code: 'not-repaired', message: `${table.name}: ${mending.failure}` });
    });
  if (offline) return run(savedPages(site.address, () => []));
  const seeds = seedsOf(site) ?? [];
  const crawl = { maxPages, delayMs, maxLinkDepth, stayUnderPath, include, exclude };
  const settings = [seeds, maxLinkDepth, stayUnderPath, include, exclude, render];
  return context.withFetcher(seeds, render, (fetcher) => run(webPages({ seeds, fetcher, options: crawl, settings })));
}

/** A scrape that its caller waits for, and that no server takes up again. */
export async function scrapeNow(request: ScrapeRequest, context: Context): Promise<Site & { warnings: Notice[] }> {
  context.report(null);
  const site = await admit(request, context);
  const warnings: Notice[] = [];
  await scrapeSite(site, request, warnings, context);
  return { ...(await siteView(site)), warnings };
}
