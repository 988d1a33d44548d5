import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_MAX_PAGES, path, wholeNumber } from './flags.js';

/** The flags of a crawl, as commander names them. Times are in milliseconds. */
export interface CrawlFlags {
  maxPages: number;
  urls?: string;
  include?: string[];
  exclude?: string[];
  stayUnderPath?: boolean;
  depth?: number;
  sitemaps?: boolean;
  ignoreNofollow?: boolean;
  ignoreCanonical?: boolean;
  term?: string[];
  terms?: string;
  form?: string;
  delay: number;
  concurrency: number;
  hostConcurrency?: number;
  retries: number;
  retryDelay: number;
  maxUrls: number;
  maxUrlLength: number;
  maxCrawlDelay: number;
  maxRetryAfter: number;
  maxOutage: number;
  maxIdleSteps: number;
  maxQueryVariants: number;
}

function repeated(text: string, earlier: string[] = []): string[] {
  if (text.trim() === '') throw new InvalidArgumentError('Give some text.');
  return [...earlier, text];
}

/** The ceilings are the most that the crawler takes. */
function count(flags: string, help: string, least: number, most?: number): Option {
  return new Option(flags, help).argParser(wholeNumber(least, most));
}

export function declareCrawlFlags(command: Command): void {
  const groups = {
    'Which pages:': [
      count('--max-pages <n>', 'stop after this many pages', 1).default(DEFAULT_MAX_PAGES),
      new Option('--urls <file>', 'also start from the addresses in this file, one a line').argParser(path),
      new Option('--include <glob>', 'follow only links that match; may be repeated').argParser(repeated),
      new Option('--exclude <glob>', 'do not follow links that match; may be repeated').argParser(repeated),
      new Option('--stay-under-path', "follow only links below the start address's path"),
      count('--depth <n>', 'links to follow from a start address; 0 follows none', 0, 1000),
      new Option('--sitemaps', "read the site's sitemaps (default: unless --depth is given)"),
      new Option('--no-sitemaps', 'find pages by links alone'),
      new Option('--ignore-nofollow', 'follow links that are marked nofollow'),
      new Option('--ignore-canonical', 'keep pages that name another as their canonical address'),
    ],
    'Search forms:': [
      new Option('--term <text>', "read the results of the site's search for this; may be repeated").argParser(
        repeated,
      ),
      new Option('--terms <file>', 'the same for each line of this file').argParser(path),
      new Option('--form <expr>', 'an extraction expression that marks the search field or its form'),
    ],
    'Pace:': [
      count('--delay <ms>', 'least time between two requests to a host', 0).default(250),
      count('--concurrency <n>', 'requests at a time', 1, 1024).default(4),
      count('--host-concurrency <n>', 'requests at a time to one host (default: --concurrency)', 1, 1024),
      count('--retries <n>', 'further requests after a time-out, 429 or 5xx', 0, 16).default(2),
      count('--retry-delay <ms>', 'wait before the first retry; it doubles', 0, 30_000).default(500),
    ],
    'Limits:': [
      count('--max-urls <n>', 'addresses to keep track of', 1, 2 ** 24).default(1_000_000),
      count('--max-url-length <n>', 'longest address to follow', 1).default(8192),
      count('--max-crawl-delay <ms>', 'longest Crawl-delay to accept', 0).default(120_000),
      count('--max-retry-after <ms>', 'longest Retry-After to wait out', 0).default(900_000),
      count('--max-outage <ms>', 'time to wait for a site that goes down', 0).default(30_000),
      count('--max-idle-steps <n>', 'steps through a calendar or empty pages', 1).default(24),
      count('--max-query-variants <n>', 'combinations of filters on one path', 0).default(100),
    ],
  };
  for (const [heading, options] of Object.entries(groups)) {
    for (const option of options) command.addOption(option.helpGroup(heading));
  }
}
