// Tools for whole sites, which work on the database.
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { scrapeOptions, scrapeRequest } from '../api/schemas.js';
import type { JobProgress, PageRecord } from '../api/types.js';
import { Refusal } from '../refusal.js';
import type { Calls } from './calls.js';

/** An agent pays for every word, and waits for every page. It can ask for more. */
const SAMPLE_RECORDS = 3;
const DEFAULT_MAX_PAGES = 100;
const SAMPLE = { items: 3, characters: 200 };

const brief = ({ source, status, data, warnings }: PageRecord) => ({ source, status, data, warnings });

function shortened(value: unknown): unknown {
  if (typeof value === 'string')
    return value.length > SAMPLE.characters ? `${value.slice(0, SAMPLE.characters)}…` : value;
  if (Array.isArray(value)) return value.slice(0, SAMPLE.items).map(shortened);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, shortened(each)]));
}

export function addSiteTools(server: McpServer, calls: Calls, maxJobPages: number): void {
  const { workers } = calls;
  let caughtUp: Promise<unknown> | undefined;

  server.registerTool(
    'scrape',
    {
      title: 'Scrape a site into tables',
      description:
        'Crawls a site politely, groups its pages by template, and makes a table of each. Gives the tables with their ' +
        'fields and a shortened sample; `records` gives all rows. If it is cancelled, the same call goes on from there.',
      inputSchema: { ...scrapeOptions, maxPages: z.int().min(1).default(Math.min(DEFAULT_MAX_PAGES, maxJobPages)) },
      annotations: { destructiveHint: false, openWorldHint: true },
    },
    (asked, { signal, _meta, sendNotification }) =>
      calls.answer(async () => {
        const { data: request, error } = scrapeRequest.safeParse(asked);
        if (error) throw new Refusal(400, 'invalid-request', `${error.issues[0].message}.`);
        let steps = 0;
        const onProgress = (progress: JobProgress | null) => {
          const progressToken = _meta?.progressToken;
          if (progressToken === undefined || !progress) return;
          const params = {
            progressToken,
            progress: ++steps,
            message: `${progress.stage}: ${progress.done} of ${progress.total}`,
          };
          sendNotification({ method: 'notifications/progress', params }).catch(() => {});
        };
        const {
          id: site,
          pages,
          queued,
          misses,
          warnings,
          ...scraped
        } = await workers.run('job', 'scrapeNow', request, {
          signal,
          onProgress,
        });
        const tables = [];
        for (const { name: table } of scraped.tables) {
          const { records } = await workers.run('work', 'records', { site, table, offset: 0, limit: SAMPLE_RECORDS });
          tables.push({
            ...(await workers.run('work', 'table', { site, table })),
            sample: shortened(records.map(brief)),
          });
        }
        return { site, pages, queued, tables, misses, warnings };
      }),
  );

  server.registerTool(
    'records',
    {
      title: "Read a table's rows",
      description: 'Gives the records of a table that `scrape` made, one for each page.',
      inputSchema: {
        site: z.int32().describe('The `site` that scrape gave.'),
        table: z.string(),
        offset: z.int32().min(0).default(0),
        limit: z.int().min(1).max(1000).default(20),
      },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    (request) =>
      calls.answer(async () => {
        const { records, ...rest } = await workers.run('work', 'records', request);
        return { ...rest, records: records.map(brief) };
      }),
  );

  server.registerTool(
    'search',
    {
      title: 'Search what was scraped',
      description:
        'Full-text search over all scraped pages and their fields. A query may have "phrases", +required and -excluded ' +
        'words, prefix*, field:value, and ranges such as price:<20.',
      inputSchema: {
        query: z.string(),
        limit: z.int().min(0).max(100).default(10),
        offset: z.int().min(0).max(100_000).default(0),
        sort: z.string().optional().describe('A field to order by; with a - before it, the highest first.'),
        site: z.string().optional().describe('Only pages of this host or folder.'),
        table: z.string().optional().describe('Only pages of this table.'),
        facets: z.array(z.string()).max(50).optional().describe('Fields whose values are counted over all matches.'),
      },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    ({ query, facets, table, ...options }) =>
      calls.answer(async () => {
        caughtUp ??= workers.run('work', 'catchUpIndex', null).catch(() => {});
        await caughtUp;
        const { hits, ...rest } = await workers.run('work', 'search', {
          ...options,
          q: query,
          table,
          facet: facets,
        });
        const briefly = hits.map(({ url, title, score, snippet, match, fields, tags }) => ({
          ...{ url, title, score, snippet, match },
          table: tags.table,
          fields: shortened(fields),
        }));
        return { ...rest, hits: briefly };
      }),
  );
}
