import type { CrawlSettings } from '@ternary/crawler';
import type { Receipt, ScrapeOptions, WebOptions } from '@ternary/pipeline';
import { ClusterError, type Failure } from './errors.js';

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
  readonly web?: Pick<WebOptions, 'seeds' | 'terms' | 'form' | 'settings'> & {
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

export type Warning = Parameters<NonNullable<ScrapeOptions['onWarning']>>[0];

export interface Outcome {
  /** The run that has the pages, and where its tables are. */
  readonly receipt?: Receipt;
  readonly failure?: Failure;
  readonly warnings: readonly Warning[];
}

const HARMLESS_HEADER = /^(accept|accept-language|user-agent)$/i;

export function checkOrder({ web, tables }: Order): void {
  const refuse = (what: string) => {
    const cause = `${what} would have to be stored in the database for the workers, so it cannot be distributed`;
    return new ClusterError('not-distributable', `${cause}.`);
  };
  if (!web && !tables) throw new ClusterError('not-distributable', 'An order needs pages to fetch or tables to make.');
  if (web?.seeds.some((seed) => URL.canParse(seed) && new URL(seed).username + new URL(seed).password !== ''))
    throw refuse("A URL's user and password");
  const header = Object.keys(web?.http?.headers ?? {}).find((name) => !HARMLESS_HEADER.test(name));
  if (header !== undefined) throw refuse(`The header ${header}, which may be a secret,`);
}
