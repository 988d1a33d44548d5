// Sites as wholes.

import type { MissCount, Site } from '@ternary/store';
import type { Shift } from '@ternary/wrapper';
import * as z from 'zod';
import { hasWords } from '../browsing/filters.js';
import { textsIn } from '../browsing/sheet.js';
import { type Change, type DiffOptions, diff } from '../changes/diff.js';
import { checkFields } from '../changes/select.js';
import { rolesOf } from '../rows/cells.js';
import { scrapeSpec } from '../spec/spec.js';
import type { TableStatus } from '../status.js';
import type { Context } from './context.js';
import { OperationError } from './errors.js';
import type { ObjectSchema } from './operation.js';
import { type Operation, operation } from './operation.js';
import { removeIdleSite } from './removal.js';
import * as is from './schemas.js';
import { headOf, type SiteView, siteView } from './site-view.js';

export interface TableSummary extends Omit<TableStatus, 'ailing' | 'shifts'> {
  readonly shifts: readonly Record<keyof Shift, string>[];
}

export interface SiteSummary extends Omit<SiteView, 'failure' | 'misses' | 'tables'> {
  readonly failure: is.Notice | null;
  readonly misses: readonly (Omit<MissCount, 'type'> & { type: string })[];
  readonly tables: readonly TableSummary[];
}

interface Changes extends Record<'from' | 'to' | 'offset' | 'total', number> {
  counts: Record<Change['change'], number>;
  fields: Record<string, number>;
  namedBy: Record<string, string>;
  changes: readonly Change[];
}

type DiffRequest = is.SiteKey & DiffOptions & is.Stretch & { only?: Change['change']; q?: string };

export const tableSummary: ObjectSchema<TableSummary> = z.object({
  name: z.string(),
  version: z.int(),
  origin: is.origin,
  pages: z.int(),
  drifted: z.int(),
  changed: z.int(),
  kept: z.int().describe('Of its pages, those whose rows are kept from an earlier run.'),
  needsRepair: z.boolean(),
  isPartial: z.boolean().describe("Whether it is known to lack rows. The site's `partial` says why."),
  unconfirmed: is.list(z.string()).describe('Fields that a repair placed by likeness. Confirm or teach them.'),
  unplaced: is.list(z.string()).describe('Fields that a repair could not place. Teach or retire them.'),
  deferred: is.list(z.string()).describe('Fields that are still guessed on each page. Repair or teach them.'),
  shifts: is
    .list(z.object({ field: z.string(), code: z.string(), message: z.string() }))
    .describe("Fields whose values, taken together, are unlike the wrapper's samples."),
});

export const site: ObjectSchema<SiteSummary> = z
  .object({
    id: z.int(),
    address: z.string(),
    isOnWeb: z.boolean(),
    spec: scrapeSpec,
    run: z.int(),
    state: z.enum(['running', 'interrupted', 'crawled', 'finished', 'failed']),
    startedAt: z.string(),
    finishedAt: z.string().nullable(),
    readAt: z.string().nullable().describe('When the latest good run ended.'),
    failure: is.notice.nullable(),
    pages: z.int(),
    queued: z.int(),
    maxPages: z.int().nullable(),
    kept: z.int().describe('Pages whose rows are kept from an earlier run.'),
    unread: z.int().describe('Known pages that the latest run could not read.'),
    misses: is.list(
      z.object({
        ...{ type: z.string(), reason: z.string(), message: z.string(), source: z.string() },
        ...{ count: z.int(), option: is.option },
      }),
    ),
    partial: is
      .list(z.object({ ...is.notice.shape, table: z.string().optional() }))
      .describe('Why tables may lack rows. Each `option` is the way to get them.'),
    tables: is.list(tableSummary),
  })
  .meta({ id: 'Site' });

/** A site is there from when its first job is, and has a run from when that starts. */
async function viewOf(stored: Site, context: Context): Promise<SiteSummary | undefined> {
  if ((await stored.runs()).length > 0) return siteView(stored);
  const [job] = await (await context.store()).jobs().list({ siteId: stored.id, limit: 1 });
  if (!job) return undefined;
  return {
    ...(await headOf(stored)),
    ...{ address: stored.address, run: 0, state: job.state === 'open' ? 'running' : 'failed' },
    ...{ startedAt: job.createdAt, finishedAt: null, readAt: null, failure: null, maxPages: null },
    ...{ pages: 0, queued: 0, kept: 0, unread: 0, misses: [], partial: [], tables: [] },
  };
}

export const checkDatabase: Operation<is.Nothing, is.Nothing> = operation({
  summary: 'Open the database, bring it up to date, and read from it',
  input: {},
  output: z.object({}),
  run: async (_, context) => (await context.store()).siteById(0).then(() => ({})),
});

export const listSites: Operation<is.Nothing, { sites: SiteSummary[] }> = operation({
  summary: 'List sites, the one with the latest run first',
  input: {},
  output: z.object({ sites: z.array(site) }),
  async run(_, context) {
    const sites = [];
    for (const stored of await (await context.store()).sites()) {
      const view = await viewOf(stored, context);
      const isEmpty = view?.state === 'failed' && view.pages === 0 && view.tables.length === 0;
      if (view && !isEmpty) sites.push(view);
    }
    return { sites: sites.sort((a, b) => b.startedAt.localeCompare(a.startedAt)) };
  },
});

export const getSite: Operation<is.SiteKey, SiteSummary> = operation({
  summary: 'Get a site: how it is scraped, its latest run and its tables',
  input: is.siteKey,
  output: site,
  async run(input, context) {
    const view = await viewOf(await context.site(input.site), context);
    if (!view) throw new OperationError('not-found', `There is no site ${input.site}.`);
    return view;
  },
});

export const removeSite: Operation<is.SiteKey, Pick<Site, 'id' | 'address'>> = operation({
  summary: 'Remove a site for good, with its pages, tables, history and search hits',
  input: is.siteKey,
  output: z.object({ id: z.int(), address: z.string() }),
  async run(input, context) {
    const stored = await context.site(input.site, true);
    await removeIdleSite(await context.store(), stored);
    return { id: stored.id, address: stored.address };
  },
});

export const listRuns: Operation<is.SiteKey, { runs: { run: number; finishedAt: string }[] }> = operation({
  summary: "List a site's finished runs, the latest first",
  input: is.siteKey,
  output: z.object({ runs: z.array(z.object({ run: z.int(), finishedAt: z.string() })) }),
  run: async ({ site }, context) => ({
    runs: (await (await context.site(site)).runs()).flatMap(({ number, stage, finishedAt }) =>
      stage === 'finished' && finishedAt ? { run: number, finishedAt } : [],
    ),
  }),
});

const kindOfChange = z.enum(['added', 'removed', 'changed']);

const change = z.object({
  change: kindOfChange,
  table: z.string(),
  source: z.string(),
  before: is.data.nullable(),
  after: is.data.nullable(),
  fields: is.list(z.string()).describe('Those that differ, in a record that changed.'),
  inDoubt: z.boolean().describe("A page had drifted, so the change may be the wrapper's and not the site's."),
});

export const getDiff: Operation<DiffRequest, Changes> = operation({
  summary: 'List the records that were added, removed and changed between two scrapes',
  input: {
    ...is.siteKey,
    from: is.id.optional().describe('The earlier run. Default: the one before `to`.'),
    to: is.id.optional().describe('The later run. Default: the last.'),
    table: z.string().optional().describe('Only this table.'),
    fields: is.list(z.string()).optional().describe('Only changes of these fields.'),
    when: is.list(z.string()).optional().describe('Only changes that meet one of these conditions of a watch.'),
    only: kindOfChange.optional().describe('Only changes of this kind. `counts` still has all.'),
    q: is.words,
    typed: is.typing.typed,
    ...is.stretch(100),
  },
  output: z.object({
    ...{ from: z.int(), to: z.int(), offset: z.int(), total: z.int() },
    counts: z.object({ added: z.int(), removed: z.int(), changed: z.int() }),
    fields: z.record(z.string(), z.int()).describe('For each field, in how many rows it changed.'),
    namedBy: z.record(z.string(), z.string()).describe('For each table that has one, the field that names its rows.'),
    changes: is.list(change),
  }),
  run: async ({ site: name, offset, limit, only, q, ...runs }, context) =>
    (await context.site(name)).snapshot(async (snapshot) => {
      await checkFields([snapshot], runs);
      const { from, to, changes: all } = await diff(snapshot, runs);
      const [changes, counts] = [[] as Change[], { added: 0, removed: 0, changed: 0 }];
      const [fields, has] = [new Map<string, number>(), hasWords(q ?? '')];
      let total = 0;
      for await (const each of all()) {
        if (q && !has([each.source, ...textsIn(each.before), ...textsIn(each.after)])) continue;
        counts[each.change]++;
        for (const field of each.fields) fields.set(field, (fields.get(field) ?? 0) + 1);
        if ((only ?? each.change) === each.change && total++ >= offset && changes.length < limit) changes.push(each);
      }
      const names = [...(await snapshot.tables(from)), ...(await snapshot.tables(to))]
        .filter((table) => changes.some((each) => each.table === table.name))
        .map((table) => [table.name, rolesOf(table.wrapper).name]);
      const namedBy = Object.fromEntries(names.filter(([, field]) => field !== undefined));
      return { from, to, offset, total, counts, fields: Object.fromEntries(fields), namedBy, changes };
    }),
});
