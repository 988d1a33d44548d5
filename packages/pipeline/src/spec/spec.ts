// How a site is scraped. It is stored with the site, so it holds no secret: only where one is, or that one was given.
import type { CrawlSettings } from '@ternary/crawler';
import type { Schema } from '@ternary/schemas';
import type { PageLimits } from '@ternary/wrapper';
import * as z from 'zod';
import { schemaShape } from '../asking/schema-shape.js';
import type { ObjectSchema, Shape } from '../operations/operation.js';

type Optional<Key extends string, Value> = { [Each in Key]?: Value };

export type SpecOptions = Omit<CrawlSettings, 'maxLinkDepth'> &
  Optional<'depth' | 'timeoutMs' | 'scrolls' | 'settleMs' | 'minConfidence', number> &
  Optional<'form' | 'userAgent', string> &
  Optional<'render' | 'allColumns', boolean> &
  Optional<'terms', readonly string[]> &
  Optional<'headers', Optional<'accept' | 'accept-language' | 'user-agent', string>>;

export type ScrapeSpec = SpecOptions &
  PageLimits &
  Optional<'schema', Schema> &
  Optional<'urls' | 'paths' | 'allowOrigins' | 'headerFiles' | 'secretHeaders', readonly string[]> &
  Optional<'baseUrl' | 'proxy' | 'cookieFile', string> &
  Optional<'hasPassword' | 'hasProxyPassword' | 'keepsToWrapper', boolean>;

const isWebUrl = (text: string) => /^https?:\/\//i.test(text) && URL.canParse(text);

export const webUrl: z.ZodString = z
  .string()
  .trim()
  .max(8192)
  .refine(isWebUrl, { error: 'Give a whole web address, such as https://shop.example/', abort: true })
  .refine(
    (text) => !new URL(text).username && !new URL(text).password,
    'Give no password in an address. For pages behind a log-in, use the command line',
  );

const count = (least: number, most = 2 ** 31 - 1) => z.int().min(least).max(most).optional();
const flag = z.boolean().optional();
const texts = z.array(z.string()).readonly().optional();
const patterns = z.array(z.string().min(1)).readonly().optional();

/** What any request may set. An option that is left out has the crawler's default. */
export const specOptions: Shape<SpecOptions> = {
  maxPages: z
    .int()
    .min(1)
    .optional()
    .describe('Default: 1000. A higher one goes on with a run that stopped at its own.'),
  depth: count(0, 1000).describe('The most links to follow from the start.'),
  stayUnderPath: flag.describe("Read only addresses under the start's path."),
  include: patterns.describe('Read only addresses that match one of these, where * is any text.'),
  exclude: patterns.describe('Read no address that matches one of these.'),
  sitemaps: flag.describe("Read the site's sitemaps. Default: unless there is a depth."),
  nofollow: flag.describe('False follows links that are marked nofollow.'),
  canonical: flag.describe('False keeps pages that name another as their canonical address.'),
  terms: patterns.describe("Read the results of the site's search for these, and not the whole site."),
  form: z.string().optional().describe('An extraction expression that marks the search field or its form.'),

  delayMs: count(0).describe('The least time between two requests. Default: 250.'),
  concurrency: count(1, 1024).describe('Requests at a time. Default: 4.'),
  hostConcurrency: count(1, 1024).describe('Requests at a time to one host. Default: as many as concurrency.'),
  retries: count(0, 16).describe('Further requests for an address that failed for a passing reason. Default: 2.'),
  retryDelayMs: count(0, 30_000).describe(
    'The wait before the first retry. It doubles for each later one. Default: 500.',
  ),
  maxUrls: count(1, 2 ** 24).describe('The most addresses to remember. Default: 1000000.'),
  maxUrlLength: count(1).describe('A longer address, in characters, is not read. Default: 8192.'),
  maxCrawlDelayMs: count(0).describe(
    'A site whose robots.txt asks for a longer delay is not crawled. Default: 120000.',
  ),
  maxRetryAfterMs: count(0).describe('The longest Retry-After to wait out. Default: 900000.'),
  maxOutageMs: count(0).describe('How long to wait for a site that has gone down. Default: 30000.'),
  maxIdleSteps: count(1).describe(
    'Steps in a row along a calendar or a page count that may bring nothing new. Default: 24.',
  ),
  maxQueryVariants: count(0).describe('Combinations of filters to follow on one path. Default: 100.'),
  maxRedirects: count(0, 1024).describe('For one address. Default: 10.'),
  timeoutMs: count(1).describe('For one request, to the last byte. Default: 30000.'),

  userAgent: z.string().optional().describe('What the crawler calls itself, also to robots.txt. Default: Ternary.'),
  headers: z
    .partialRecord(z.enum(['accept', 'accept-language', 'user-agent']), z.string())
    .optional()
    .describe('Those that hold no secret.'),
  render: flag.describe("Run the pages' scripts in Chromium. Needs --allow-render."),
  scrolls: count(0).describe('With render: the most times to scroll or press for more of a list. Default: 100.'),
  settleMs: count(0).describe('With render: how long a page must be quiet. Default: 500.'),

  allColumns: flag.describe('Keep navigation, boilerplate and duplicates too.'),
  minConfidence: z.number().min(0).max(1).optional().describe('Leave out values with less confidence.'),
};

export const scrapeSpec: ObjectSchema<ScrapeSpec> = z
  .object({
    urls: texts.describe('Where the crawl starts.'),
    ...specOptions,
    schema: schemaShape.optional().describe('The fields that were asked for, by name or by schema.'),
    // No request sets the rest: they come from the command line.
    paths: texts.describe('In place of urls: saved pages, folders or archives.'),
    baseUrl: z.string().optional(),
    allowOrigins: texts,
    proxy: z.string().optional(),
    cookieFile: z.string().optional(),
    headerFiles: texts,
    secretHeaders: texts.describe('The names of the headers that were given, and not stored.'),
    hasPassword: flag.describe('An address had a password, which was not stored.'),
    hasProxyPassword: flag,
    maxBytes: count(1),
    maxDepth: count(1),
    keepsToWrapper: flag.describe('Every page goes to the table of the wrapper that was given.'),
  })
  .meta({ id: 'ScrapeSpec' });
