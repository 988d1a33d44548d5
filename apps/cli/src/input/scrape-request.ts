// From the arguments and the typed flags of `scrape` and `crawl` to what is asked for.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Environment, expandPatterns, type ScrapeSpec } from '@ternary/pipeline/internal';
import type { Command } from 'commander';
import type { CrawlFlags } from '../crawl-flags.js';
import { CliError } from '../failure.js';
import type { FetchFlags } from '../fetch-flags.js';
import type { LimitFlags, SchemaFlags } from '../flags.js';
import { addresser } from './base-url.js';
import { addressOf } from './database.js';
import { fetchingOf } from './fetching.js';
import { readLines } from './lines.js';
import { localPath, missingMessage } from './locations.js';
import { readSchema } from './schema.js';
import { readUrls } from './url-list.js';

export interface SiteFlags extends LimitFlags, CrawlFlags, FetchFlags, SchemaFlags {
  baseUrl?: string;
  allColumns?: boolean;
  minConfidence?: number;
  offline?: boolean;
}

export interface ScrapeRequest {
  /** What the database calls the site; or else `name`, which may mean a site that it knows. */
  readonly address?: string;
  readonly name?: string;
  readonly spec: ScrapeSpec;
  readonly environment: Environment;
}

/** Without those that only have their defaults, which must not take the place of a stored spec's. */
function typedFlags(command: Command): Partial<SiteFlags> {
  const all = Object.entries(command.opts());
  return Object.fromEntries(all.filter(([name]) => command.getOptionValueSource(name) !== 'default'));
}

async function crawlingOf(flags: Partial<SiteFlags>): Promise<ScrapeSpec> {
  const { maxPages, depth, stayUnderPath, include, exclude, sitemaps, form, concurrency, hostConcurrency } = flags;
  const { retries, maxUrls, maxUrlLength, maxIdleSteps, maxQueryVariants, allColumns, minConfidence, baseUrl } = flags;
  const terms = [...(flags.term ?? []), ...(flags.terms === undefined ? [] : await readLines(flags.terms, 'terms'))];
  return {
    ...{ maxPages, depth, stayUnderPath, include, exclude, sitemaps, form, concurrency, hostConcurrency },
    ...{ retries, maxUrls, maxUrlLength, maxIdleSteps, maxQueryVariants, allColumns, minConfidence, baseUrl },
    ...{ nofollow: flags.ignoreNofollow && false, canonical: flags.ignoreCanonical && false },
    ...{ delayMs: flags.delay, retryDelayMs: flags.retryDelay, maxCrawlDelayMs: flags.maxCrawlDelay },
    ...{ maxRetryAfterMs: flags.maxRetryAfter, maxOutageMs: flags.maxOutage },
    terms: terms.length > 0 ? [...new Set(terms)] : undefined,
  };
}

export async function requestOf(args: readonly string[], command: Command): Promise<ScrapeRequest> {
  const flags = typedFlags(command);
  const urls = args.filter((argument) => /^https?:\/\//i.test(argument));
  if (args.length === 0 && !flags.urls)
    throw new CliError('usage', 'Give a URL or a folder, a known site, or a list of URLs with --urls.');
  const isOnWeb = urls.length > 0 || flags.urls !== undefined;
  if (isOnWeb && urls.length < args.length) throw new CliError('usage', 'Give either URLs or saved pages, not both.');
  const listed = flags.urls === undefined ? [] : await readUrls(flags.urls);
  const { environment, ...fetching } = fetchingOf(isOnWeb ? [...urls, ...listed] : undefined, flags);
  const spec = { ...(await crawlingOf(flags)), ...fetching.spec, schema: await readSchema(command.opts<SiteFlags>()) };
  if (isOnWeb) {
    addresser(urls, flags.baseUrl);
    const named = [
      ...urls.map(addressOf),
      ...(flags.urls ? [resolve(flags.urls)] : []),
      ...(spec.terms ? ['(search)'] : []),
    ];
    return { address: named.join(' '), spec, environment };
  }
  const paths = args.map((argument) => localPath(argument) ?? argument);
  const missing = expandPatterns(paths).find((path) => path !== '-' && !existsSync(path));
  if (missing !== undefined && args.length === 1) return { name: args[0], spec, environment };
  if (missing !== undefined && !flags.offline) throw new CliError('failed', missingMessage(missing));
  return { address: args.map(addressOf).join(' '), spec: { ...spec, paths: args.map(addressOf) }, environment };
}
