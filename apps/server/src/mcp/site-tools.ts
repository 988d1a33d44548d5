// Tools for whole sites, which work on the database.
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { OPERATIONS, type Report } from '@ternary/pipeline/internal';
import { z } from 'zod';
import type { PageRecord } from '../api/types.js';
import { worded } from '../refusal.js';
import type { Calls } from './calls.js';

/** An agent pays for every word, and waits for every page. It can ask for more. */
const SAMPLE_RECORDS = 3;
const DEFAULT_MAX_PAGES = 100;
const SAMPLE = { items: 3, characters: 200 };

const READS = { readOnlyHint: true, openWorldHint: false };

const brief = ({ page, confidence, ...record }: PageRecord) => record;

function shortened(value: unknown): unknown {
  if (typeof value === 'string')
    return value.length > SAMPLE.characters ? `${value.slice(0, SAMPLE.characters)}…` : value;
  if (Array.isArray(value)) return value.slice(0, SAMPLE.items).map(shortened);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, shortened(each)]));
}

export function addSiteTools(server: McpServer, calls: Calls, maxJobPages: number): void {
  const { processes } = calls;
  const { scrapeNow, getSite, listRecords, getDiff, repairNow, search, removeSite, teachNow, listMarks } = OPERATIONS;
  const { q, facet: facets, ...searchOptions } = search.input.shape;
  const [maxPages, limit] = [Math.min(DEFAULT_MAX_PAGES, maxJobPages), listRecords.input.shape.limit.default(20)];
  let caughtUp: Promise<unknown> | undefined;

  server.registerTool(
    'scrape',
    {
      title: 'Scrape a site into tables',
      description:
        'Crawls a site politely, groups its pages by template, and makes a table of each; or with `fields` or a `schema`, one table with just those. ' +
        'Gives the tables with their ' +
        'fields and a shortened sample; `records` gives all rows. If it is cancelled, the same call goes on from there.',
      inputSchema: {
        ...scrapeNow.input.shape,
        maxPages: scrapeNow.input.shape.maxPages.describe(
          `Default for a url: ${maxPages}. A higher one goes on from there.`,
        ),
      },
      annotations: { destructiveHint: false, openWorldHint: true },
    },
    (asked, { signal, _meta, sendNotification }) =>
      calls.answer(async () => {
        let steps = 0;
        const onReport = ({ progress }: Report) => {
          const progressToken = _meta?.progressToken;
          if (progressToken === undefined || !progress) return;
          const message = `${progress.stage}: ${progress.done} of ${progress.total}`;
          const params = { progressToken, progress: ++steps, message };
          sendNotification({ method: 'notifications/progress', params }).catch(() => {});
        };
        const request = asked.site === undefined ? { ...asked, maxPages: asked.maxPages ?? maxPages } : asked;
        const scraped = await processes.run('job', 'scrapeNow', request, { signal, onReport });
        const { id: site, pages, queued, kept, unread, misses, warnings } = scraped;
        const tables = [];
        for (const { name: table } of scraped.tables) {
          const { records } = await processes.run('work', 'listRecords', {
            site,
            table,
            offset: 0,
            limit: SAMPLE_RECORDS,
          });
          tables.push({
            ...(await processes.run('work', 'getTable', { site, table })),
            sample: shortened(records.map(brief)),
          });
        }
        return { site, pages, queued, kept, unread, tables, misses, warnings: warnings.map(worded) };
      }),
  );

  server.registerTool(
    'sites',
    {
      title: 'List the known sites',
      description:
        'Gives each site, or the one that is named: how it is scraped, how its latest run went, and its tables.',
      inputSchema: getSite.input.partial().shape,
      annotations: READS,
    },
    ({ site }) =>
      calls.answer(async () =>
        site === undefined
          ? processes.run('work', 'listSites', {})
          : { sites: [await processes.run('work', 'getSite', { site })] },
      ),
  );

  server.registerTool(
    'records',
    {
      title: "Read a table's rows",
      description:
        'Gives the records of a table that `scrape` made, one for each page. One that is `stale` is kept from an ' +
        'earlier scrape, and was last seen at `lastSeen`.',
      inputSchema: { ...listRecords.input.shape, limit },
      annotations: READS,
    },
    (request) =>
      calls.answer(async () => {
        const { records, ...rest } = await processes.run('work', 'listRecords', request);
        return { ...rest, records: records.map(brief) };
      }),
  );

  server.registerTool(
    'teach',
    {
      title: 'Teach a table',
      description:
        'Adds or corrects fields of a scraped table from `examples` on stored pages, unmatched ones too; puts `pages` ' +
        'in it; keeps those in `exclude` out of it; or has it forget marks. The table keeps all that it is taught, and its rows are extracted again.',
      inputSchema: teachNow.input.shape,
      annotations: { destructiveHint: false, openWorldHint: false },
    },
    (request, { signal }) => calls.answer(() => processes.run('job', 'teachNow', request, { signal })),
  );

  server.registerTool(
    'marks',
    {
      title: 'List what a table was taught',
      description: `${listMarks.summary}.`,
      inputSchema: listMarks.input.shape,
      annotations: READS,
    },
    (request, { signal }) => calls.answer(() => processes.run('work', 'listMarks', request, { signal })),
  );

  server.registerTool(
    'diff',
    {
      title: 'See what has changed',
      description: `${getDiff.summary}.`,
      inputSchema: { ...getDiff.input.shape, limit },
      annotations: READS,
    },
    (request, { signal }) => calls.answer(() => processes.run('work', 'getDiff', request, { signal })),
  );

  server.registerTool(
    'repair',
    {
      title: 'Repair a table after a redesign',
      description:
        'With only a site and a table, shows how each field would be placed, with old values beside new, and saves ' +
        'nothing. `accept` saves that. A field placed by `likeness` stays in doubt until `confirm` names it; one that ' +
        'is `gone` can be named in `retire`. Those two also work alone, on a table that is repaired already.',
      inputSchema: repairNow.input.shape,
      annotations: { destructiveHint: false, openWorldHint: false },
    },
    (request, { signal }) => calls.answer(() => processes.run('job', 'repairNow', request, { signal })),
  );

  server.registerTool(
    'search',
    {
      title: 'Search what was scraped',
      description:
        'Full-text search over all scraped pages, rows of lists, and their fields. A query may have "phrases", +required and -excluded ' +
        'words, prefix*, field:value, field:="whole value", and ranges such as price:<20 or weight:1..2kg. Quote a name that has ' +
        'spaces. Each value of a facet has the `filter` to add to the query. Read any `warnings`: they name slips in it.',
      inputSchema: z.object({ query: z.string(), ...searchOptions, facets }).omit({ explain: true }).shape,
      annotations: READS,
    },
    ({ query, facets: facet, ...options }) =>
      calls.answer(async () => {
        caughtUp ??= processes.run('work', 'catchUpIndex', {}).catch(() => {});
        await caughtUp;
        const { hits, filters: _, ...rest } = await processes.run('work', 'search', { ...options, q: query, facet });
        const briefly = hits.map(({ url, title, score, snippet, match, lastSeen, fields, tags }) => ({
          ...{ url, title, score, snippet, match, lastSeen },
          table: tags.table,
          fields: shortened(fields),
        }));
        return { ...rest, hits: briefly };
      }),
  );

  server.registerTool(
    'remove',
    {
      title: 'Remove a site',
      description: `${removeSite.summary}.`,
      inputSchema: removeSite.input.shape,
      annotations: { destructiveHint: true, openWorldHint: false },
    },
    (request) => calls.answer(() => processes.run('work', 'removeSite', request)),
  );
}
