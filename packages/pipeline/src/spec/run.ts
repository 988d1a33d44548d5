// The one way from a plan to a run, so that any interface goes on with a run that another began.

import { resolve } from 'node:path';
import type { CrawlOptions } from '@ternary/crawler';
import type { Site, Store } from '@ternary/store';
import type { PageLimits } from '@ternary/wrapper';
import type { Arrival } from '../arrival.js';
import { PipelineError } from '../errors.js';
import type { ExamplesFile } from '../examples/entry.js';
import { spelling } from '../examples/keys.js';
import { teacherOf } from '../examples/label.js';
import type { Notice } from '../operations/schemas.js';
import type { Teacher } from '../placement/tabulate.js';
import { collect } from '../reading.js';
import { reopenScrape, type Scrape, type ScrapeOptions, scrape } from '../scrape.js';
import { DEFAULT_MAX_PAGES, type Source, savedPages } from '../source.js';
import { webPages } from '../web.js';
import { admit, type Environment, pageLimitsOf } from './environment.js';
import { openFetcher, visitorOf } from './fetcher.js';
import type { ScrapePlan } from './plan.js';
import type { ScrapeSpec } from './spec.js';
import { specOf } from './stored.js';

/** As the crawler has them. */
const DEFAULTS = { maxPages: DEFAULT_MAX_PAGES, concurrency: 4 };

export interface RunOptions
  extends Pick<ScrapeOptions, 'signal' | 'onProgress' | 'onBusy' | 'onStart' | 'pool' | 'isNameTaken'>,
    Pick<CrawlOptions, 'onWait'> {
  onWarning(warning: Notice): void;
}

function crawlOptionsOf(spec: ScrapeSpec, { maxJobPages = Infinity, maxConcurrency = Infinity }: Environment) {
  const { include, exclude, stayUnderPath, sitemaps, nofollow, canonical, maxUrls, maxUrlLength, maxIdleSteps } = spec;
  const { maxQueryVariants, maxRedirects, delayMs, hostConcurrency, retries, retryDelayMs, maxOutageMs } = spec;
  return {
    ...{ include, exclude, stayUnderPath, maxLinkDepth: spec.depth, sitemaps, nofollow, canonical, maxUrls },
    ...{ maxUrlLength, maxIdleSteps, maxQueryVariants, maxRedirects, delayMs, hostConcurrency, retries, retryDelayMs },
    ...{ maxOutageMs, maxCrawlDelayMs: spec.maxCrawlDelayMs, maxRetryAfterMs: spec.maxRetryAfterMs },
    maxPages: spec.maxPages ?? Math.min(DEFAULTS.maxPages, maxJobPages),
    concurrency: Math.min(spec.concurrency ?? DEFAULTS.concurrency, maxConcurrency),
  };
}

type FetchMore = (url: string) => Promise<Arrival>;

/** Each key is settled among the site's own pages first, since the usual matching would also try it as a file's path. */
function teacherWithoutFiles(file: ExamplesFile, limits: PageLimits, { onWarning }: RunOptions, readMore?: FetchMore) {
  const options = { ...limits, onWarning, readMore };
  async function* label(pages: Parameters<Teacher['label']>[0]) {
    const sources: string[] = [];
    for await (const source of pages.sources()) sources.push(source);
    const names = sources.map((source) => `/${spelling(source).toLowerCase()}`);
    const entries = file.entries.flatMap((entry) => {
      const ending = `/${spelling(entry.key).toLowerCase().replace(/^\//, '')}`;
      const found = sources.filter((_, nth) => names[nth].endsWith(ending));
      if (found.length === 1) return { ...entry, key: found[0] };
      const address = /^(https?:\/\/|\/)/i.test(entry.key) && URL.canParse(entry.key, sources[0]);
      if (address && /^https?:/.test(sources[0])) return { ...entry, key: new URL(entry.key, sources[0]).href };
      const cause = found.length > 0 ? `could be ${found.length} pages` : "is none of the site's pages";
      onWarning({ code: 'unused-examples', message: `The example "${entry.key}" ${cause}. Give its whole address.` });
      return [];
    });
    if (entries.length === 0 && !file.selectors)
      throw new PipelineError('invalid-examples', "The examples name none of the site's pages. Give whole addresses.");
    yield* teacherOf({ ...file, entries }, options).label(pages);
  }
  return { ...teacherOf(file), label };
}

/** Scrapes or crawls as the plan says, and stores its spec with the site. */
export async function runScrape<T>(
  store: Store,
  plan: ScrapePlan,
  given: Environment,
  { onWait, ...options }: RunOptions,
  deliver: (scraped: Scrape, site: Site) => T | Promise<T>,
): Promise<T> {
  const { address, spec, examples, crawlOnly, publicOnly, isTaught, ...once } = plan;
  const environment = publicOnly ? { ...given, allowPrivate: false } : given;
  await admit(plan, environment);
  const limits = pageLimitsOf(spec, environment);

  async function run(source: Source, fetchMore?: FetchMore): Promise<T> {
    const site = await store.site(address);
    if (crawlOnly) {
      const { run: number } = await collect(store, source, { ...once, ...limits, ...options, spec });
      return deliver(await reopenScrape(site, { run: number, tables: [] }), site);
    }
    const teacher =
      examples &&
      (environment.files?.teacherOf?.(examples, fetchMore) ??
        teacherWithoutFiles(examples, limits, options, fetchMore));
    const tables = { teacher, allColumns: isTaught ? undefined : spec.allColumns, minConfidence: spec.minConfidence };
    const [{ schema }, before] = [spec, await specOf(site)];
    try {
      return await scrape(store, source, { ...once, ...limits, ...tables, schema, ...options, spec }, (each) =>
        deliver(each, site),
      );
    } catch (error) {
      // Fields that no page has would fail every later scrape too.
      if (schema && error instanceof PipelineError && error.code === 'no-tables')
        await site.saveSpec({ ...spec, schema: before.schema });
      throw error;
    }
  }

  if (plan.offline)
    return run(
      savedPages(
        address,
        () => [],
        (page) => (/^https?:\/\//i.test(page) ? page : resolve(page)),
      ),
    );
  if (environment.files && !spec.urls) return run(environment.files.sourceOf(plan));
  const fetcher = await openFetcher(spec, environment, options.onWarning);
  try {
    const { urls: seeds = [], terms, form } = spec;
    const hasLogin = ({ cookieFile, headerFiles, secretHeaders, hasPassword }: ScrapeSpec) =>
      Boolean(cookieFile ?? headerFiles ?? secretHeaders ?? hasPassword);
    const known = (await store.sites()).find((site) => site.address === address);
    if (hasLogin(spec) && !(known && hasLogin(await specOf(known)))) store.keepPrivate();
    const crawl = { ...crawlOptionsOf(spec, environment), onWait };
    const source = webPages({ address, seeds, terms, form, fetcher, options: crawl, visitor: visitorOf(spec) });
    return await run(source, source.fetchMore);
  } finally {
    await fetcher.close();
  }
}
