// From the arguments of `scrape` and `crawl` to a source of pages.
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { isWarcFile } from '@ternary/export';
import { type Arrival, archivedPages, type Source, savedPages, type WebOptions, webPages } from '@ternary/pipeline';
import type { CrawlFlags } from '../crawl-flags.js';
import { CliError } from '../failure.js';
import type { FetchFlags } from '../fetch-flags.js';
import type { LimitFlags } from '../flags.js';
import { addresser } from './base-url.js';
import { crawlPlan } from './crawl-plan.js';
import { addressOf } from './database.js';
import { createFetcher, fetchSettings } from './fetcher.js';
import { type Location, localPath, locateAll, missingMessage } from './locations.js';
import { readPages } from './read-pages.js';

export interface SiteFlags extends LimitFlags, CrawlFlags, FetchFlags {
  baseUrl?: string;
}

export interface OpenSite {
  readonly source: Source;
  /** For saved pages, where they are. */
  readonly locations?: readonly Location[];
  /** For a site on the web, what its source was made from. */
  readonly web?: Omit<WebOptions, 'fetcher' | 'address'>;
  /** For a site on the web: one more page of it, under the same rules as its crawl. */
  fetchMore?(url: string): Promise<Arrival>;
  close(): Promise<void>;
}

function pastLimit(source: string, maxPages: number): Arrival {
  return { type: 'skipped', source, reason: 'page-limit', message: `The limit of ${maxPages} pages was reached.` };
}

async function* readFiles(locations: readonly Location[], flags: SiteFlags): AsyncGenerator<Arrival> {
  yield* readPages(locations.slice(0, flags.maxPages), flags);
  for (const { source } of locations.slice(flags.maxPages)) yield pastLimit(source, flags.maxPages);
}

async function* readArchives(paths: readonly string[], flags: SiteFlags): AsyncGenerator<Arrival> {
  let pages = 0;
  for (const path of paths) {
    for await (const arrival of archivedPages(path, { maxBytes: flags.maxPageSize }))
      yield arrival.type === 'page' && ++pages > flags.maxPages
        ? pastLimit(arrival.page.source, flags.maxPages)
        : arrival;
  }
}

function savedSite(args: readonly string[], flags: SiteFlags, isRead: boolean): OpenSite {
  const paths = args.map((argument) => localPath(argument) ?? argument);
  const address = args.map(addressOf).join(' ');
  const close = async () => {};
  if (!isRead)
    return {
      source: savedPages(
        address,
        () => [],
        (source) => (localPath(source) ? resolve(source) : source),
      ),
      close,
    };
  const missing = paths.find((path) => path !== '-' && !existsSync(path));
  if (missing !== undefined) throw new CliError('failed', missingMessage(missing));
  if (paths.every((path) => path !== '-' && statSync(path).isFile() && isWarcFile(path)))
    return { source: savedPages(address, () => readArchives(paths, flags)), close };
  const locations = locateAll(args).locations.map(addresser(args, flags.baseUrl));
  return { source: savedPages(address, () => readFiles(locations, flags), resolve), locations, close };
}

/** With `offline`, the source only names the site, which need not be there any more. */
export async function openSite(args: readonly string[], flags: SiteFlags & { offline?: boolean }): Promise<OpenSite> {
  const urls = args.filter((argument) => /^https?:\/\//i.test(argument));
  if (args.length === 0 && !flags.urls)
    throw new CliError('usage', 'Give a URL or a folder, or a list of URLs with --urls.');
  if (urls.length === 0 && !flags.urls) return savedSite(args, flags, !flags.offline);
  if (urls.length < args.length) throw new CliError('usage', 'Give either URLs or saved pages, not both.');
  addresser(urls, flags.baseUrl);

  const { settings, ...plan } = await crawlPlan(urls, flags);
  const fetcher = await createFetcher(plan.seeds, flags);
  const named = [
    ...urls.map(addressOf),
    ...(flags.urls ? [resolve(flags.urls)] : []),
    ...(plan.terms ? ['(search)'] : []),
  ];
  const web = { ...plan, settings: [settings, fetchSettings(flags)] };
  const source = webPages({ ...web, fetcher, address: named.join(' ') });
  return { source, web, fetchMore: flags.offline ? undefined : source.fetchMore, close: () => fetcher.close() };
}
