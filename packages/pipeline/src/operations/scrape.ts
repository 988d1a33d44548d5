import type { Examples } from '@ternary/wrapper';
import * as z from 'zod';
import { parseExamples } from '../examples/parse.js';
import { SharedPool } from '../running/shared-pool.js';
import type { Scrape } from '../scrape.js';
import { admit } from '../spec/environment.js';
import { type OnceOptions, planByAddress, planByName, type ScrapePlan } from '../spec/plan.js';
import { runScrape } from '../spec/run.js';
import { type SpecOptions, specOptions, webUrl } from '../spec/spec.js';
import { type Asked, asked, schemaAsked } from './asked.js';
import type { Context } from './context.js';
import { OperationError } from './errors.js';
import { findingsOf } from './findings.js';
import type { Shape } from './operation.js';
import { type Operation, operation } from './operation.js';
import * as is from './schemas.js';
import { siteView } from './site-view.js';
import { type SiteSummary, site } from './sites.js';

/** Past this, warnings only repeat themselves. */
const MAX_WARNINGS = 20;

export interface ScrapeRequest
  extends SpecOptions,
    Asked,
    Partial<is.SiteKey>,
    Pick<OnceOptions, 'offline' | 'repair' | 'relearn' | 'restart' | 'acceptAll' | 'dropsSchema'> {
  readonly url?: string;
  readonly urls?: string[];
  readonly reset?: readonly (keyof SpecOptions)[];
  readonly examples?: Record<string, Examples>;
}

const flag = z.boolean().optional();

export const scrapeRequest: Shape<ScrapeRequest> = {
  url: webUrl.optional().describe('Where the crawl starts. It stays on that site.'),
  urls: z.array(webUrl).min(1).optional().describe('Several addresses to start from.'),
  site: is.siteKey.site
    .optional()
    .describe('In place of url: a known site, by its id or a part of its address. It keeps the options that it had.'),
  ...specOptions,
  reset: is
    .list(z.enum(Object.keys(specOptions) as (keyof SpecOptions)[]))
    .optional()
    .describe('With site: stored options that go back to their defaults.'),
  ...asked,
  dropsSchema: flag.describe('Forget the fields that the site was asked for, and learn all its tables.'),
  examples: z
    .record(z.string(), is.examples)
    .optional()
    .describe(
      'By the address of a page, or its end: the values on it. Its table gets exactly those fields. `css:h1` stands for what that selector finds, and under the address `*` on any page.',
    ),
  offline: flag.describe('With site: fetch nothing, and make tables of the stored pages.'),
  repair: flag.describe('Repair the wrappers of tables that need it.'),
  relearn: flag.describe(
    'Set the stored wrappers aside, and learn the site again. What its tables were taught still holds.',
  ),
  restart: flag.describe('Start a new run, although the last one is unfinished.'),
  acceptAll: flag.describe('Take every answer as the page, also one that looks like a log-in or a maintenance page.'),
};

/** Refuses at once what is bound to fail. */
export async function planOf(request: ScrapeRequest, context: Context): Promise<ScrapePlan> {
  const { url, urls: more = [], site: name, examples, offline, repair, relearn, restart, acceptAll, ...rest } = request;
  const { fields, schema, dropsSchema, reset, ...options } = rest;
  const spec = { ...options, schema: await schemaAsked({ fields, schema }, context) };
  const urls = [...new Set([url ?? [], more].flat())];
  if (urls.length > 0 === (name !== undefined))
    throw new OperationError('invalid-request', 'Give either a url or a site.', 'url');
  if (offline && name === undefined)
    throw new OperationError('invalid-request', 'To work offline, give a site in place of a url.', 'offline');
  const once = {
    ...{ offline, repair, relearn, restart, acceptAll, dropsSchema },
    examples: examples && (await parseExamples(JSON.stringify(examples, null, 1), { path: 'examples.json' })),
  };
  const plan = await (name === undefined
    ? planByAddress(await context.store(), { urls, ...spec }, once)
    : planByName(await context.site(name, true), spec, once, reset));
  await admit(plan, context.settings);
  return { ...plan, publicOnly: !context.settings.allowPrivate };
}

/** Adds to `warnings` as it goes, so that they are there to explain a failure. */
export async function carryOut(plan: ScrapePlan, warnings: is.Notice[], context: Context): Promise<Scrape> {
  const { report } = context;
  const [store, board] = [await context.store(), await context.taskBoard()];
  return runScrape(
    store,
    plan,
    await context.environment(),
    {
      pool: board && new SharedPool(board, (await store.site(plan.address)).id),
      onStart: (start) => report({ start }),
      onProgress: (progress) => report({ progress }),
      onWait: (wait) => report({ wait: { ...wait, at: Date.now() } }),
      onBusy(ms) {
        report({ wait: { at: Date.now(), site: '', ms, message: 'Another process is at work on this site.' } });
      },
      onWarning: (warning) => warnings.length < MAX_WARNINGS && warnings.push(warning),
    },
    (scraped) => scraped,
  );
}

export const scrapeNow: Operation<ScrapeRequest, SiteSummary & { warnings: readonly is.Notice[] }> = operation({
  summary: 'Scrape a site into tables, and wait for them',
  input: scrapeRequest,
  output: z.object({ ...site.shape, warnings: is.list(is.notice) }),
  async run(request, context) {
    context.report({});
    const [plan, warnings] = [await planOf(request, context), [] as is.Notice[]];
    const findings = findingsOf(await carryOut(plan, warnings, context));
    return {
      ...(await siteView(await (await context.store()).site(plan.address))),
      warnings: [...findings, ...warnings],
    };
  },
});
