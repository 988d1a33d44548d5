// A whole scrape in one call, for a program: it opens what it needs, and closes it again.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { typeTable } from '@ternary/export';
import { LOOK_AHEAD } from '@ternary/export/internal';
import { type MissCount, openStore } from '@ternary/store';
import { localeOf } from '@ternary/values';
import type { Data, Examples, Result, TypedData, Wrapper } from '@ternary/wrapper';
import * as z from 'zod';
import type { SchemaData } from '../asking/record-types.js';
import { type SchemaSource, schemaOf } from '../asking/schema.js';
import { rowResultsOf } from '../browsing/row-results.js';
import { PipelineError } from '../errors.js';
import { parseExamples } from '../examples/parse.js';
import { isPartial } from '../partial/partial.js';
import { expandPatterns } from '../patterns.js';
import { savedFiles } from '../saved-files.js';
import type { Placement, Scrape, Table } from '../scrape.js';
import type { Control } from '../source.js';
import type { Environment } from '../spec/environment.js';
import { planByAddress } from '../spec/plan.js';
import { runScrape } from '../spec/run.js';
import { type ScrapeSpec, type SpecOptions, specOptions, webUrl } from '../spec/spec.js';
import { OperationError } from './errors.js';
import { findingsOf } from './findings.js';
import * as is from './schemas.js';
import { scrapeRequest } from './scrape.js';

export interface SiteOptions extends SpecOptions, Control, Pick<Environment, 'renderer'> {
  /** The fields to find, by any names. Without these, a `schema`, `examples` or a `wrapper`, Ternary chooses them. */
  readonly fields?: readonly string[];
  /** A standard schema's name, such as `product`; a JSON Schema; or another site's wrapper. */
  readonly schema?: SchemaSource;
  /** By the address of a page, or its end: the values on it. Its table gets just those fields, and comes first. */
  readonly examples?: Readonly<Record<string, Examples>>;
  /** Read every page with this wrapper, and learn nothing. */
  readonly wrapper?: Wrapper;
  /** Give numbers, money, measures, dates, booleans and stock in place of their text. */
  readonly typed?: boolean;
  /** With `typed`: how to read values such as 1.234 and 03/04/2025. Default: the pages' language. */
  readonly locale?: string;
  /** A SQLite file or a PostgreSQL URL that keeps the pages, wrappers and history. Default: nothing is kept. */
  readonly db?: string;
  /** With `db`: repair the stored wrappers that need it; or set them aside, and learn the site again. */
  readonly repair?: boolean;
  readonly relearn?: boolean;
}

export interface SiteTable<Fields = Data> extends Table {
  /** One for each page, or for each record of the list that the table is about. Each has its page's status and warnings. */
  readonly rows: Result<Fields>[];
  /** How many of the rows have another status than `ok`. */
  readonly inDoubt: number;
  /** Whether it is known to lack rows. The site's `warnings` say why. */
  readonly isPartial: boolean;
}

/** It is the site's main table too: the one that was asked for or taught, or else the one that the site is about. */
export interface ScrapedSite<Fields = Data, Others = Data> extends SiteTable<Fields> {
  /** All tables, the main one first. */
  readonly tables: SiteTable<Others>[];
  /** What is in doubt about whole tables: missing rows, fields that were not found, a design that has changed. */
  readonly warnings: is.Notice[];
  /** The pages that are in no table, each with the reason as its warning. */
  readonly unmatched: Result[];
  /** The addresses that were not read, counted by their reason. */
  readonly misses: readonly MissCount[];
}

type Start = string | URL | readonly (string | URL)[];

const invalid = (message: string, option?: string) => new OperationError('invalid-request', message, option);

const callback = z.custom((value) => typeof value === 'function', 'Give a function').optional();
const optionsShape = z.strictObject({
  ...specOptions,
  ...{ fields: scrapeRequest.fields, examples: scrapeRequest.examples, typed: is.typing.typed },
  ...{ repair: scrapeRequest.repair, relearn: scrapeRequest.relearn, db: z.string().min(1).optional() },
  schema: z.union([z.string(), z.array(z.string()), z.looseObject({})], 'Give a name or an object').optional(),
  wrapper: z.looseObject({}, 'Give what parseWrapper or learn gave').optional(),
  locale: z.string().refine(localeOf, 'Give a language tag such as de or en-GB').optional(),
  ...{ signal: z.instanceof(AbortSignal).optional(), onProgress: callback, renderer: callback },
});

/** Refuses now what would fail after a long crawl, or pass unseen. */
function checkOptions(options: SiteOptions): void {
  const [issue] = optionsShape.safeParse(options).error?.issues ?? [];
  if (issue?.code === 'unrecognized_keys') {
    const known = Object.keys(optionsShape.shape).sort().join(', ');
    throw invalid(`There is no option ${issue.keys[0]}. Choose from ${known}.`, issue.keys[0]);
  }
  if (issue)
    throw invalid(`The option ${issue.path.join('.')} cannot be used: ${issue.message}.`, issue.path[0] as string);
  const { fields, schema, examples, wrapper, render, renderer, typed, locale } = options;
  if (locale !== undefined && !typed) throw invalid('A locale is for typed values. Add typed: true.', 'typed');
  if (fields && schema !== undefined) throw invalid('Give either fields or a schema.', 'fields');
  if (wrapper && (fields ?? schema ?? examples))
    throw invalid('A wrapper has its own fields. Give it without fields, a schema or examples.', 'wrapper');
  if (render && !renderer)
    throw invalid('To render pages, give createBrowserFetcher of @ternary/browser as the renderer.', 'renderer');
}

function placesOf(start: Start): Pick<ScrapeSpec, 'urls' | 'paths'> {
  const given = [start].flat();
  if (given.length === 0 || !given.every((each) => typeof each === 'string' || each instanceof URL))
    throw invalid('Give the address of a site, or the path of a folder or a WARC file.');
  const places = given.map((each) => (String(each).startsWith('file:') ? fileURLToPath(each) : String(each)));
  const urls = places.filter((place) => /^https?:\/\//i.test(place));
  if (urls.length > 0 && urls.length < places.length) throw invalid('Give either addresses or saved pages, not both.');
  const [issue] = urls.flatMap((url) => webUrl.safeParse(url).error?.issues ?? []);
  if (issue) throw invalid(`${issue.message}.`);
  if (urls.length > 0) return { urls };
  const missing = expandPatterns(places).find((path) => !existsSync(path));
  if (missing === undefined) return { paths: places };
  if (missing.includes('*')) throw new OperationError('not-found', `No file or folder matches ${missing}.`);
  throw new OperationError('not-found', `There is no file or folder ${missing}. A web address starts with https://.`);
}

async function siteOf(scraped: Scrape, told: is.Notice[], { typed, locale }: SiteOptions): Promise<ScrapedSite> {
  const placed = new Map<Table | null, Placement[]>();
  for await (const each of scraped.placements())
    if (!placed.get(each.table)?.push(each)) placed.set(each.table, [each]);
  const tables = scraped.tables.map((table): SiteTable => {
    const [{ name, wrapper }, own] = [table, placed.get(table) ?? []];
    // Without `typed`, the numbers of JSON are text too, as in `extract` and as the rows' type says.
    const typing = typed ? typeTable(wrapper, own.slice(0, LOOK_AHEAD), locale) : undefined;
    const rows = own.flatMap(({ result, lang }) => rowResultsOf(wrapper.fields, typing?.type(result, lang) ?? result));
    const inDoubt = rows.filter(({ status }) => status !== 'ok').length;
    return { name, wrapper, rows, inDoubt, isPartial: isPartial(name, scraped.partial) };
  });
  const unmatched = (placed.get(null) ?? []).map(({ result }) => result);
  if (tables.length === 0) {
    const advice = 'Give pages of its kind. If the site was redesigned, repair the wrapper or learn it again.';
    throw new PipelineError('no-tables', `No page fits the wrapper. ${advice}`);
  }
  return { ...tables[0], tables, warnings: [...findingsOf(scraped), ...told], unmatched, misses: scraped.misses };
}

/** An error has no place for warnings, and only they may say why there are no rows. */
function explained(error: PipelineError, told: readonly is.Notice[]): PipelineError {
  const cause = told.find(({ code }) => code === 'empty-shell') ?? told.at(0);
  if (!cause) return error;
  const isShell = cause.code === 'empty-shell';
  const message = `${error.message} ${cause.message}${isShell ? ' To run their scripts, give render and a renderer.' : ''}`;
  return new PipelineError(error.code, message, { option: error.option ?? (isShell ? 'render' : cause.option) });
}

type AnyData<IsTyped> = IsTyped extends true ? TypedData : Data;
type Asking<Source> = { readonly fields: Source & readonly string[] } | { readonly schema: Source };

/**
 * Scrapes a site into rows. `start` is its address, or several to start from; or saved pages: a folder, a WARC file or a pattern.
 * The rows have the type of `fields` or `schema`, or the one that is given as `Fields`.
 */
export function scrapeSite<const Source extends SchemaSource, IsTyped extends boolean = false>(
  start: Start,
  options: Omit<SiteOptions, 'fields' | 'schema' | 'typed'> & Asking<Source> & { readonly typed?: IsTyped },
): Promise<ScrapedSite<SchemaData<Source, IsTyped>, AnyData<IsTyped>>>;
export function scrapeSite<Fields = Data>(
  start: Start,
  options?: SiteOptions & { readonly typed?: false },
): Promise<ScrapedSite<NoInfer<Fields>>>;
export function scrapeSite<Fields = TypedData>(
  start: Start,
  options: SiteOptions,
): Promise<ScrapedSite<NoInfer<Fields>, TypedData>>;
export async function scrapeSite(start: Start, options: SiteOptions = {}): Promise<ScrapedSite<unknown, unknown>> {
  checkOptions(options);
  const { fields, schema = fields, examples, wrapper, typed, locale, db, repair, relearn, ...rest } = options;
  const { signal, onProgress, renderer, ...crawling } = rest;
  const { urls, paths } = placesOf(start);
  const spec = {
    ...{ ...crawling, urls, paths: paths?.map((path) => resolve(path)) },
    schema: schema === undefined ? undefined : schemaOf(schema),
  };
  const once = {
    ...{ repair, relearn, given: wrapper && { wrapper: is.checkedWrapper(wrapper) }, index: db !== undefined },
    examples: examples && (await parseExamples(JSON.stringify(examples, null, 1), { path: 'examples.json' })),
  };
  const environment: Environment = {
    ...{ allowPrivate: true, allowRender: true, renderer },
    files: paths && { sourceOf: ({ address }) => savedFiles(paths, address, spec.maxPages) },
  };
  signal?.throwIfAborted();
  const [store, told] = [await openStore(db ?? ':memory:'), [] as is.Notice[]];
  try {
    const plan = await planByAddress(store, spec, once, spec.paths?.join(' '));
    const listeners = { signal, onProgress, onWarning: (warning: is.Notice) => told.push(warning) };
    return await runScrape(store, plan, environment, listeners, (scraped) => siteOf(scraped, told, { typed, locale }));
  } catch (error) {
    throw error instanceof PipelineError ? explained(error, told) : error;
  } finally {
    await store.close();
  }
}
