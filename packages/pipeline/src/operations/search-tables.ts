// A search in which a table is one site's. The index itself knows a page's host, and its table by the name alone.
import type { Site, StoredTable } from '@ternary/store';
import * as z from 'zod';
import { tableNamed } from '../spec/stored.js';
import { findHits } from './hits.js';
import { type Operation, operation } from './operation.js';
import * as is from './schemas.js';
import { search } from './search.js';

type Query = Parameters<typeof search.run>[0] & { siteId?: number };
type TablesOf = (site: Site) => Promise<StoredTable[]>;
type Found = Awaited<ReturnType<typeof search.run>> & { siteIds: (number | null)[] };

/** The ids of the site's documents, if another site has a table of this name. */
async function idsIfShared(own: Site, sites: readonly Site[], name: string, tablesOf: TablesOf) {
  let isShared = false;
  for (const site of sites.filter(({ id }) => id !== own.id))
    isShared ||= name === 'unmatched' || (await tablesOf(site)).some((table) => table.name === name);
  if (!isShared) return undefined;
  const ids: string[] = [];
  for await (const { identity } of own.backlog().links()) ids.push(identity);
  return ids;
}

/** Null for a document that was indexed from a file. Of two sites that have a page in such a table, the first counts. */
async function ownerOf(sites: readonly Site[], { id, parent = id, tags }: Found['hits'][number], tablesOf: TablesOf) {
  for (const site of tags.table === undefined ? [] : sites) {
    const record = await site.recordAt(parent);
    const table = record && (await tablesOf(site)).find((each) => each.id === record.tableId);
    if (record && (table?.name ?? 'unmatched') === tags.table) return site.id;
  }
  return null;
}

export const searchTables: Operation<Query, Found> = operation({
  summary: 'Search what was scraped, and say which site each hit is of',
  input: { ...search.input.shape, siteId: is.id.optional().describe('The site whose `table` is meant.') },
  output: z.intersection(search.output, z.object({ siteIds: z.array(z.int().nullable()) })),
  async run({ siteId, q, facet: facets, ...query }, context) {
    const store = await context.store();
    const sites = await store.sites();
    const own = siteId === undefined ? undefined : await context.site(siteId);
    const known = new Map<number, StoredTable[]>();
    const tablesOf: TablesOf = async (each) => {
      if (!known.has(each.id)) known.set(each.id, await each.tables());
      return known.get(each.id) as StoredTable[];
    };
    const { table } = query;
    // A name that the site lacks is refused, and not sought among the others.
    if (own && table && table !== 'unmatched' && sites.length > 1) tableNamed(await tablesOf(own), table);
    const among = own && table ? await idsIfShared(own, sites, table, tablesOf) : undefined;
    const found = await findHits(store, await context.index(), q, { ...query, facets, among });
    const siteIds: Found['siteIds'] = [];
    for (const hit of found.hits) siteIds.push(await ownerOf(own ? [own, ...sites] : sites, hit, tablesOf));
    return { ...found, siteIds };
  },
});
