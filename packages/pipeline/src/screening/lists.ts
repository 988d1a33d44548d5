// Any page of a site may lie behind a list. So a list that fails leaves the crawl incomplete, also at a new address.

import type { Site } from '@ternary/store';
import type { Run } from '@ternary/store/internal';
import { rowListOf } from '@ternary/wrapper';

/** Equal for the pages of one list. */
const shapeOf = (url: string) => url.replace(/(?<=\/\/.*\/.*)\d+/g, '0');

export interface Lists {
  has(url: string): boolean;
  /** The id of a known page whose address differs from this one in its numbers alone. */
  siblingOf(url: string): number | undefined;
}

export async function listsOf(site: Site, run: Run): Promise<Lists> {
  const tableIds = (await site.tables()).flatMap(({ id, wrapper }) => (rowListOf(wrapper.fields) ? id : []));
  const [addresses, shapes] = [new Set<string>(), new Map<string, number>()];
  for await (const { id, source } of tableIds.length > 0 ? run.pagesOf(tableIds) : []) {
    addresses.add(source);
    shapes.set(shapeOf(source), id);
  }
  return { has: (url) => addresses.has(url), siblingOf: (url) => shapes.get(shapeOf(url)) };
}

/** A link to a list that is not found is a gap once, as on the day of a broken release. Then the list is gone. */
export async function markGaps(site: Site, run: Run, lists: Lists): Promise<void> {
  for await (const { source, reason } of site.misses(['failed']))
    if (reason === 'not-found' ? lists.has(source) : lists.siblingOf(source) !== undefined) await run.markGap(source);
}
