// Tools for whole sites, which work on the database.
import { OPERATIONS, type OutputOf } from '@ternary/pipeline/internal';
import * as z from 'zod';
import { Refusal, worded } from '../refusal.js';
import { shortened, shortenedAlike, sizeOf } from './shorten.js';
import { named, nameOf, siteByTable, type TableNames, tableInput } from './table-names.js';
import { brief } from './table-tools.js';
import { DESTROYS, REACHES_OUT, READS, type Tools } from './tools.js';

/** An agent waits for every page. It can ask for more. */
const DEFAULT_MAX_PAGES = 100;
const SAMPLE_RECORDS = 3;
/** The room of a record in a sample, of a hit's fields, and the least of a table among many. */
const BYTES = { record: 1000, hit: 500, table: 600 };

const { scrapeNow, getSite, getDiff, search, removeSite } = OPERATIONS;

function withNames({ partial, tables, ...site }: OutputOf<'getSite'>): object {
  return {
    ...site,
    partial: partial.map(({ table, ...each }) => (table === undefined ? each : named(site.id, { ...each, table }))),
    tables: tables.map((each) => ({ table: nameOf({ site: site.id, table: each.name }), ...each })),
  };
}

/** Without what only says that all is well. */
const notable = (summary: object) =>
  Object.fromEntries(Object.entries(summary).filter(([, value]) => (Array.isArray(value) ? value.length : value)));

function addScrape(tools: Tools, names: TableNames, maxJobPages: number): void {
  const [{ processes }, maxPages] = [tools, Math.min(DEFAULT_MAX_PAGES, maxJobPages)];
  tools.add('scrape', {
    title: 'Scrape a site into tables',
    description:
      'Crawls a site politely, groups its pages by template, and stores a table of each, the main one first. Give a ' +
      '`url`, or a known `site` to read it again as before. To choose the fields, give `fields` such as ["title", ' +
      '"price"], a `schema` such as "product", or `examples`; with `site` and `offline` that fetches nothing. Gives each ' +
      'table with its name (`table`, such as 1/products), its fields and a sample; `records` gives the rest. Read the ' +
      '`warnings`: they say if rows are missing or a field is in doubt. It reports progress, and if it is cancelled, the ' +
      'same call goes on from there.',
    annotations: REACHES_OUT,
    input: {
      ...scrapeNow.input.shape,
      table: siteByTable,
      maxPages: scrapeNow.input.shape.maxPages.describe(
        `The most pages to read. Default for a url: ${maxPages}. A higher one goes on from there.`,
      ),
    },
    async run({ table: name, ...given }, { signal, onReport, room, keep }) {
      const asked = { ...given, site: await names.siteIn({ site: given.site, table: name }) };
      const request = asked.site === undefined ? { ...asked, maxPages: asked.maxPages ?? maxPages } : asked;
      const scraped = await processes.run('job', 'scrapeNow', request, { signal, onReport });
      const { id: site, pages, queued, kept, unread, misses, warnings } = scraped;
      const tables = [];
      for (const { name: table } of scraped.tables) {
        const key = { site, table };
        const { fields, version, origin, changed, ...summary } = await processes.run('work', 'getTable', key);
        const { records } = await processes.run('work', 'listRecords', { ...key, offset: 0, limit: SAMPLE_RECORDS });
        const sample = records.map((record) => shortened(brief(record), BYTES.record, keep));
        tables.push({ table: nameOf(key), ...notable(summary), pages: summary.pages, fields, sample });
      }
      const told = { site, pages, queued, kept, unread, warnings: warnings.map(worded), misses };
      const account = shortened(told, room / 3, keep) as object;
      const forTables = room - sizeOf({ ...account, tables: [] }) - tables.length;
      return { ...account, tables: shortenedAlike(tables, forTables, keep, BYTES.table) };
    },
  });
}

function addSearch(tools: Tools, names: TableNames): void {
  const { processes } = tools;
  const { q, facet: facets, explain, offset, limit, ...options } = search.input.shape;
  let caughtUp: Promise<unknown> | undefined;
  tools.add('search', {
    title: 'Search what was scraped',
    description:
      'Full-text search over all scraped pages, rows of lists, and their fields. A query may have "phrases", +required ' +
      'and -excluded words, prefix*, field:value, field:="whole value", and ranges such as price:<20 or weight:1..2kg. ' +
      'Quote a name that has spaces. Gives the best `hits` first, each with its url, title, snippet, table and fields; ' +
      '`read` gives the whole page. Each value of a facet has the `filter` to add to the query. Read any `warnings`: ' +
      'they name slips in the query.',
    annotations: READS,
    paged: ['hits', 10],
    input: {
      query: z.string().describe('What to find. An empty one lists everything.'),
      ...options,
      table: options.table.describe('Only pages of this table, such as 1/products.'),
      ranking: options.ranking.describe('Default: relevance. `paper` orders by how much the site links to a page.'),
      facets,
      facetLimit: options.facetLimit.describe('The most values of each facet.'),
    },
    async run({ query, facets: facet, table, ...rest }, { signal, room, keep }) {
      caughtUp ??= processes.run('work', 'catchUpIndex', {}).catch(() => {});
      await caughtUp;
      const key = table?.includes('/') ? await names.keyOf({ table }) : undefined;
      const request = { ...rest, q: query, facet, table: key?.table ?? table, siteId: key?.site };
      const { hits, siteIds, filters: _, ...found } = await processes.run('work', 'searchTables', request, { signal });
      const briefly = hits.map(({ url, title, score, snippet, match, lastSeen, fields, tags }, nth) => ({
        ...{ url, title, score, snippet, match, lastSeen },
        table: siteIds[nth] === null ? tags.table : nameOf({ site: siteIds[nth], table: tags.table }),
        fields: Number.isFinite(room) ? shortened(fields, BYTES.hit, keep) : fields,
      }));
      return { ...found, hits: briefly };
    },
  });
}

export function addSiteTools(tools: Tools, names: TableNames, maxJobPages: number): void {
  const { processes } = tools;
  const { offset, limit, ...diffOptions } = getDiff.input.shape;
  addScrape(tools, names, maxJobPages);
  addSearch(tools, names);

  tools.add('sites', {
    title: 'List the known sites',
    description:
      'Lists the sites that were scraped, the latest first, or just the one that is named. Each has its `id`, how it is ' +
      'scraped (`spec`), how its latest run went, and its tables with their names and health.',
    annotations: READS,
    paged: ['sites', 20],
    input: {
      site: getSite.input.shape.site.optional().describe('Only this site: its id, or a part of its address.'),
      table: siteByTable,
    },
    async run({ offset, limit, ...asked }) {
      const site = await names.siteIn(asked);
      const { sites } =
        site === undefined
          ? await processes.run('work', 'listSites', {})
          : { sites: [await processes.run('work', 'getSite', { site })] };
      return { total: sites.length, sites: sites.slice(offset, offset + limit).map(withNames) };
    },
  });

  tools.add('diff', {
    title: 'See what has changed',
    description:
      'Lists the records that were added, removed and changed between two scrapes of a site, by default the last two. ' +
      'Give a `table` or a `site`, after scraping it again. Gives the `counts`, in how many rows each field changed, and ' +
      'the `changes`, each with its record `before` and `after`. One that is `inDoubt` may be a misreading.',
    annotations: READS,
    paged: ['changes', 20],
    input: {
      ...diffOptions,
      site: diffOptions.site.optional().describe('For all its tables: its id, or a part of its address.'),
      table: tableInput.table.optional(),
    },
    async run({ site: siteName, table, ...query }, { signal }) {
      if (table === undefined && siteName === undefined)
        throw new Refusal(400, 'invalid-request', 'Give a table or a site.', { option: 'table' });
      const key =
        table === undefined
          ? ((await names.tableIn({ site: siteName })) ?? { site: await names.siteId(siteName as string) })
          : await names.keyOf({ site: siteName, table }, true);
      const { namedBy, changes, ...rest } = await processes.run('work', 'getDiff', { ...query, ...key }, { signal });
      const { site } = key;
      return {
        ...rest,
        namedBy: Object.fromEntries(Object.entries(namedBy).map(([table, field]) => [nameOf({ site, table }), field])),
        changes: changes.map((change) => named(site, change)),
      };
    },
  });

  tools.add('remove', {
    title: 'Remove a site',
    description:
      'Removes a site for good, with its pages, tables, history and search hits. It cannot be undone. Gives the id and ' +
      'the address of what was removed.',
    annotations: DESTROYS,
    input: {
      site: removeSite.input.shape.site.optional().describe('Its id, or a part of its address.'),
      table: siteByTable.describe("In place of site: its only table, such as 1/products. A site's tables go together."),
    },
    async run(asked) {
      const key = await names.tableIn(asked);
      const site = key?.site ?? asked.site;
      if (site === undefined) throw new Refusal(400, 'invalid-request', 'Give a site.', { option: 'site' });
      // Who names one table may not mean to lose the others.
      const { sites } = key ? await processes.run('work', 'listTables', { site }) : { sites: [] };
      const others = sites.flatMap(({ tables }) => tables.filter((table) => table !== key?.table));
      if (others.length === 0) return processes.run('work', 'removeSite', { site });
      const message = `A table goes only with its whole site, which also has ${others.join(', ')}. To remove all, give the site ${site}.`;
      throw new Refusal(400, 'invalid-request', message, { option: 'site' });
    },
  });
}
