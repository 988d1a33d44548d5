// A search in which a table is one site's. The index itself knows a page's host, and its table by the name alone.
import type { Site, StoredTable } from '@ternary/store';
import { z } from 'zod';
import { tableNamed } from '../spec/stored.js';
import { type Operation, operation } from './operation.js';
import * as is from './schemas.js';
import { search } from './search.js';

type Query = Parameters<typeof search.run>[0] & { siteId?: number };
type TablesOf = (site: Site) => Promise<StoredTable[]>;
type Found = Awaited<ReturnType<typeof search.run>> & { siteIds: (number | null)[] };

/** What the index calls the site of the table's pages, if that is one thing. */
async function placeOf(site: Site, name: string): Promise<string | undefined> {
  const table = name === 'unmatched' ? null : tableNamed(await site.tables(), name);
  const places = new Set<string>();
  for await (const { result } of site.records({ table }))
    if (places.add(URL.parse(result.source ?? '')?.host || site.address).size > 1) return undefined;
  return [...places][0];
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
  async run({ siteId, ...query }, context) {
    const sites = await (await context.store()).sites();
    const own = siteId === undefined ? undefined : await context.site(siteId);
    const isOneOfSeveral = own && query.table !== undefined && sites.length > 1;
    const site = query.site ?? (isOneOfSeveral ? await placeOf(own, query.table as string) : undefined);
    const found = await search.run({ ...query, site }, context);
    const known = new Map<number, StoredTable[]>();
    const tablesOf: TablesOf = async (each) => {
      if (!known.has(each.id)) known.set(each.id, await each.tables());
      return known.get(each.id) as StoredTable[];
    };
    const siteIds: Found['siteIds'] = [];
    for (const hit of found.hits) siteIds.push(await ownerOf(own ? [own, ...sites] : sites, hit, tablesOf));
    return { ...found, siteIds };
  },
});
