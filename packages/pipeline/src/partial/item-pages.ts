// A list that is cut short also hides the pages that its records lead to.
import { normalizeUrl } from '@ternary/crawler/internal';
import type { Site } from '@ternary/store';
import { TokenKind, type Tokens } from '@ternary/tokenizer';
import { rowListOf } from '@ternary/wrapper';
import { isLoneTable } from '../placement/lone-pages.js';
import type { Shortfall } from './partial.js';
import { NEAR } from './signs.js';

/** A page whose list a script goes on with. */
export interface CutList {
  readonly source: string;
  readonly total: number;
  /** The addresses that its last records lead to, the last first. */
  readonly links: readonly string[];
}

export function linksBefore(tokens: Tokens, end: number, base: string): string[] {
  const links = new Set<string>();
  for (let at = end - 1; at >= Math.max(0, end - NEAR.pager); at--) {
    const href = tokens.kinds[at] === TokenKind.Open && tokens.name(at) === 'a' && tokens.attribute(at, 'href');
    const url = href && URL.parse(href, base);
    if (url) links.add(normalizeUrl(url));
  }
  return [...links];
}

/** For the table that has a page for each record of the list, if it has fewer than the list counts. */
export async function shortfallBehind(site: Site, { source, total, links }: CutList): Promise<Shortfall[]> {
  const tables = (await site.tables()).filter((table) => !isLoneTable(table) && !rowListOf(table.wrapper.fields));
  for (const link of links) {
    const id = (await site.findBySource(link))?.record.tableId;
    const table = tables.find((each) => each.id === id);
    if (!table) continue;
    const { total: rows } = await site.browse({ table, limit: 0 });
    const counts = `It counts ${total.toLocaleString('en')} records, and ${table.name} has the pages of ${rows.toLocaleString('en')}.`;
    const message = `${counts} The links to the others take a browser.`;
    return rows < total ? [{ code: 'scripted-pager', message, source, option: 'render', table: table.name }] : [];
  }
  return [];
}
