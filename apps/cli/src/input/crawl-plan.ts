import type { CrawlOptions } from '@ternary/crawler';
import type { CrawlFlags } from '../crawl-flags.js';
import { CliError } from '../failure.js';
import type { LimitFlags } from '../flags.js';
import { tellWarnings } from '../terminal/messages.js';
import { withoutCredentials } from './credentials.js';
import { readLines } from './lines.js';
import { readUrls } from './url-list.js';

export interface CrawlPlan {
  /** As given, with any passwords still in them. */
  readonly seeds: string[];
  readonly terms?: string[];
  readonly form?: string;
  readonly options: Omit<CrawlOptions, 'fetcher' | 'frontier' | 'signal'>;
  /** What decides which pages are read, as JSON without secrets. The page limit and the pace may change in a run. */
  readonly settings: unknown;
}

/** A shorter pause passes for a slow page. */
const NOTICEABLE_WAIT_MS = 5000;

export async function crawlPlan(
  urls: readonly string[],
  flags: CrawlFlags & Pick<LimitFlags, 'maxRedirects'>,
): Promise<CrawlPlan> {
  const seeds = [...new Set([...urls, ...(flags.urls === undefined ? [] : await readUrls(flags.urls))])];
  if (seeds.length === 0) throw new CliError('usage', 'Give an address to start from, or a file of them with --urls.');
  const given = [...(flags.term ?? []), ...(flags.terms === undefined ? [] : await readLines(flags.terms, 'terms'))];
  const terms = given.length > 0 ? [...new Set(given)] : undefined;
  const { form } = flags;
  if (form !== undefined && !terms)
    throw new CliError('usage', '--form needs something to search for. Add --term or --terms.');

  const scope = {
    include: flags.include,
    exclude: flags.exclude,
    stayUnderPath: flags.stayUnderPath,
    maxLinkDepth: flags.depth,
    sitemaps: flags.sitemaps,
    nofollow: !flags.ignoreNofollow,
    canonical: !flags.ignoreCanonical,
    maxUrls: flags.maxUrls,
    maxUrlLength: flags.maxUrlLength,
    maxIdleSteps: flags.maxIdleSteps,
    maxQueryVariants: flags.maxQueryVariants,
  };
  const options = {
    ...scope,
    maxPages: flags.maxPages,
    maxRedirects: flags.maxRedirects,
    delayMs: flags.delay,
    concurrency: flags.concurrency,
    hostConcurrency: flags.hostConcurrency,
    retries: flags.retries,
    retryDelayMs: flags.retryDelay,
    maxCrawlDelayMs: flags.maxCrawlDelay,
    maxRetryAfterMs: flags.maxRetryAfter,
    maxOutageMs: flags.maxOutage,
    onWait: waitTeller(),
  };
  return { seeds, terms, form, options, settings: { seeds: seeds.map(withoutCredentials), terms, form, ...scope } };
}

/** Requests that were open together are refused together, and that is one pause. */
function waitTeller(): CrawlOptions['onWait'] {
  let toldUntil = 0;
  return ({ ms, message }) => {
    if (ms < NOTICEABLE_WAIT_MS || performance.now() < toldUntil) return;
    toldUntil = performance.now() + ms;
    tellWarnings([message]);
  };
}
