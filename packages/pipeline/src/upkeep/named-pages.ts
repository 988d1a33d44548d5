// Which stored page a person means, and what an examples file says of such pages.
import type { Site, StoredTable } from '@ternary/store';
import type { Page, PageLimits } from '@ternary/wrapper';
import { PipelineError } from '../errors.js';
import type { ExamplesFile } from '../examples/entry.js';
import { examplesFor } from '../examples/joined-lists.js';
import { spelling } from '../examples/keys.js';
import { resolveSelectors } from '../examples/selectors.js';
import type { Notice } from '../operations/schemas.js';
import type { Marked } from './keep-marks.js';
import { entryOf, pagesAcross } from './teach-table.js';

/** Selectors that name no page are tried on this many of the table's. */
const SELECTED_PAGES = 60;
const BATCH = 1000;

/** A page's id; or its address or path, or the end of that. */
export type PageName = number | string;

/** The ids of the pages that have these names. Fails if a name means none, or several. */
export async function pagesNamed(site: Site, names: readonly PageName[]): Promise<number[]> {
  const plain = (name: string) => `/${spelling(name).replace(/^\//, '')}`;
  const all: { id: number; source: string; name: string }[] = [];
  for (const table of names.some((name) => typeof name === 'string') ? [...(await site.tables()), null] : []) {
    for (let [offset, total] = [0, 1]; offset < total; offset += BATCH) {
      const found = await site.browse({ table, offset, limit: BATCH });
      total = found.total;
      for (const { pageId: id, result } of found.records)
        all.push({ id, source: result.source ?? '', name: plain(result.source ?? '') });
    }
  }
  const ids: number[] = [];
  for (const name of names) {
    if (typeof name === 'number') {
      ids.push((await entryOf(site, name)).pageId);
      continue;
    }
    const wanted = plain(name);
    const [found = []] = [
      all.filter((page) => page.name === wanted),
      all.filter((page) => page.name.endsWith(wanted)),
      // A saved page has the path that it was scraped by, which may be shorter.
      all.filter((page) => wanted.endsWith(page.name)),
    ].filter(({ length }) => length > 0);
    if (found.length === 0)
      throw new PipelineError(
        'invalid-mark',
        `"${name}" is none of the site's stored pages. Give a page's address or path, or the end of that.`,
      );
    if (found.length > 1)
      throw new PipelineError(
        'invalid-mark',
        `"${name}" could be ${found.length} pages, such as ${found[0].source} and ${found[1].source}. Give more of its address.`,
      );
    ids.push(found[0].id);
  }
  return ids;
}

/** A file's examples by stored page, with values in place of its selectors. */
export async function markedIn(
  site: Site,
  table: StoredTable,
  { entries, selectors }: ExamplesFile,
  options: PageLimits & { onWarning(warning: Notice): void },
): Promise<Marked[]> {
  const pages = new Map<number, Page & { id: number }>();
  for (const [nth, id] of (
    await pagesNamed(
      site,
      entries.map(({ key }) => key),
    )
  ).entries()) {
    const { page } = await entryOf(site, id);
    pages.set(id, { ...page, examples: { ...pages.get(id)?.examples, ...examplesFor(entries[nth], page, options) } });
  }
  for (const { page } of selectors ? await pagesAcross(site, table, SELECTED_PAGES) : [])
    if (!pages.has(page.id)) pages.set(page.id, page);
  const resolved = await resolveSelectors([...pages.values()], { ...options, selectors });
  return resolved.flatMap(({ id, examples, pointers }) => (examples ? { page: id, examples, pointers } : []));
}
