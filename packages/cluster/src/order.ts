import type { CrawlSettings } from '@ternary/crawler';
import type { ScrapeOptions, WebOptions } from '@ternary/pipeline';
import { planByAddress, type ScrapePlan } from '@ternary/pipeline/internal';
import type { Store } from '@ternary/store';
import { ClusterError } from './errors.js';

/** What each request of a scrape is made with. */
export interface HttpSettings {
  readonly userAgent?: string;
  /** Only Accept, Accept-Language and User-Agent. */
  readonly headers?: Readonly<Record<string, string>>;
  readonly timeoutMs?: number;
  readonly maxBytes?: number;
}

/** What the workers are to do. It is JSON, and is kept in the database, so it may hold no secret. */
export interface Order {
  /** Names the site in the store. */
  readonly address: string;
  /** As for `webPages`. Without it, the workers use the pages of the latest run. */
  readonly web?: Pick<WebOptions, 'seeds' | 'terms' | 'form'> & {
    readonly options?: CrawlSettings;
    readonly http?: HttpSettings;
  };
  /** As for `scrape`. Without it, the workers only crawl. */
  readonly tables?: Pick<
    ScrapeOptions,
    'given' | 'allColumns' | 'relearn' | 'repair' | 'index' | 'minConfidence' | 'maxBytes' | 'maxDepth'
  >;
  readonly restart?: boolean;
}

const HARMLESS_HEADER = /^(accept|accept-language|user-agent)$/;

export function secretError(what: string): ClusterError {
  const cause = `${what} would have to be stored in the database for the workers`;
  return new ClusterError('not-distributable', `${cause}, so the scrape cannot be distributed.`);
}

export async function planOf(store: Store, { address, web, tables, restart }: Order): Promise<ScrapePlan> {
  if (!web && !tables) throw new ClusterError('not-distributable', 'An order needs pages to fetch or tables to make.');
  const { seeds: urls, terms, form, options: { maxLinkDepth: depth, ...crawl } = {}, http } = web ?? {};
  if (urls?.some((url) => URL.canParse(url) && new URL(url).username + new URL(url).password !== ''))
    throw secretError("A URL's user and password");
  const lines = Object.entries(http?.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
  const [secret] = lines.find(([name]) => !HARMLESS_HEADER.test(name)) ?? [];
  if (secret !== undefined) throw secretError(`The header ${secret}, which may be a secret,`);
  const { given, relearn, repair, index, ...lasting } = tables ?? {};
  const headers = lines.length > 0 ? Object.fromEntries(lines) : undefined;
  const once = { offline: !web, crawlOnly: !tables, given, relearn, repair, index, restart };
  return planByAddress(store, { urls, terms, form, depth, ...crawl, ...http, headers, ...lasting }, once, address);
}
