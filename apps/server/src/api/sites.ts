// Sites, their tables, records and pages.
import { z } from 'zod';
import { type App, type Services, SITE, TABLE } from './routes.js';
import { fieldShape, id, origin, place, result, resultWith, siteParams, tableParams } from './schemas.js';

const summary = z.object({
  name: z.string(),
  version: z.int(),
  origin,
  pages: z.int(),
  drifted: z.int(),
  changed: z.int(),
  needsRepair: z.boolean(),
});

const miss = z.object({
  type: z.string(),
  reason: z.string(),
  message: z.string(),
  source: z.string(),
  count: z.int(),
});

const site = z
  .object({
    id: z.int(),
    address: z.string(),
    isOnWeb: z.boolean(),
    run: z.int(),
    state: z.enum(['running', 'interrupted', 'crawled', 'finished', 'failed']),
    startedAt: z.string(),
    finishedAt: z.string().nullable(),
    pages: z.int(),
    queued: z.int(),
    misses: z.array(miss).readonly(),
    tables: z.array(summary).readonly(),
  })
  .meta({ id: 'Site' });

const pageView = z.object({
  page: z.int(),
  source: z.string(),
  title: z.string(),
  fetchedAt: z.string(),
  table: z.string().nullable(),
  previous: z.int().nullable(),
  next: z.int().nullable(),
  result,
  places: z.array(place).readonly(),
  html: z.string().describe("Markup with no script, style, address or form. `data-at` is an element's token."),
});

export function siteRoutes(app: App, { workers }: Services): void {
  const tags = ['sites'];

  app.get(
    '/api/sites',
    {
      schema: {
        tags,
        operationId: 'listSites',
        summary: 'List sites, the one with the latest run first',
        response: { 200: z.object({ sites: z.array(site) }) },
      },
    },
    async () => ({ sites: await workers.run('read', 'listSites', null) }),
  );

  app.get(
    SITE,
    { schema: { tags, operationId: 'getSite', summary: 'Get a site', params: siteParams, response: { 200: site } } },
    ({ params }) => workers.run('read', 'site', params),
  );

  app.get(
    TABLE,
    {
      schema: {
        tags,
        operationId: 'getTable',
        summary: 'Get a table with its fields',
        params: tableParams,
        response: { 200: summary.extend({ fields: z.array(fieldShape).readonly() }) },
      },
    },
    ({ params }) => workers.run('read', 'table', params),
  );

  app.get(
    `${TABLE}/records`,
    {
      schema: {
        tags,
        operationId: 'listRecords',
        summary: "List a table's records, one for each page",
        description: 'In the order of their addresses. The table `unmatched` has the pages that fit no other.',
        params: tableParams,
        querystring: z.strictObject({
          offset: id.default(0),
          limit: z.coerce.number().int().min(0).max(1000).default(50),
          status: z.enum(['ok', 'drifted', 'unmatched']).optional(),
        }),
        response: {
          200: z.object({
            records: z.array(resultWith({ page: z.int() })).readonly(),
            offset: z.int(),
            total: z.int(),
          }),
        },
      },
    },
    ({ params, query }) => workers.run('read', 'records', { ...params, ...query }),
  );

  app.get(
    `${SITE}/pages/:page`,
    {
      schema: {
        tags,
        operationId: 'getPage',
        summary: 'Get a stored page, its record, and where its values stand',
        params: z.object({ site: id, page: id }),
        response: { 200: pageView },
      },
    },
    ({ params }) => workers.run('work', 'pageView', params),
  );

  app.get(
    '/api/pages',
    {
      schema: {
        tags,
        operationId: 'findPage',
        summary: 'Find the stored page of a search hit',
        querystring: z.strictObject({ id: z.string().describe("The hit's id.") }),
        response: { 200: z.object({ site: z.int(), page: z.int(), table: z.string().nullable() }) },
      },
    },
    ({ query }) => workers.run('read', 'findPage', query),
  );
}
