// Looks at a site's pages, once its tables are made, for signs of records that were not read.
import { linksToOtherPages } from '@ternary/crawler/internal';
import type { Site, StoredTable } from '@ternary/store';
import { type Data, type PageLimits, placesOf, rowListOf } from '@ternary/wrapper';
import { readTokens } from '../page-tokens.js';
import { isLoneTable } from '../placement/lone-pages.js';
import { looksLikeShell } from '../shell.js';
import { type CutList, linksBefore, shortfallBehind } from './item-pages.js';
import { andMore, type Shortfall } from './partial.js';
import { hasOwnFrame, listBeforePager, type ShownList, scriptedPager, statedTotal } from './signs.js';
import { totalInMarkup, totalOfApi } from './totals.js';

/** Of each table. A template's pages all have the same pager. */
const PAGES_SURVEYED = 24;

interface Signs {
  readonly source: string;
  readonly total: number;
  readonly pager?: string;
  readonly isShell: boolean;
  readonly isApi?: true;
  readonly cut?: CutList;
}

async function signsIn(site: Site, table: StoredTable | null, limits: PageLimits): Promise<Signs[]> {
  const list = table && rowListOf(table.wrapper.fields);
  const found: Signs[] = [];
  for (const { pageId, result } of (await site.browse({ table, limit: PAGES_SURVEYED })).records) {
    const page = result.status === 'stale' ? undefined : (await site.entry(pageId))?.page;
    const tokens = page && readTokens(page, limits);
    if (!page?.url || !tokens || tokens instanceof Error) continue;
    if (list && tokens.isJson)
      found.push({ source: page.source, total: totalOfApi(page), isShell: false, isApi: true });
    if (tokens.syntax !== 'html') continue;
    const records = list ? (result.data[list.name] as Data[]) : [];
    const bare = list && { ...table.wrapper, fields: [list] };
    const places = bare ? placesOf(bare, page, { [list.name]: records.map(() => ({})) }, limits) : [];
    const shown: ShownList | undefined =
      places.length > 0
        ? {
            from: places[0].from,
            last: places[places.length - 1].from,
            to: places[places.length - 1].to,
            records: places.length,
          }
        : undefined;
    // The last page behind a form has no way on, and needs none.
    const pager = /#(page|offset)=/.test(page.source) ? undefined : scriptedPager(tokens, shown);
    // Where fields were asked for, the lists are in no table.
    const unknown = table ? undefined : listBeforePager(tokens);
    const isScripted =
      (pager !== undefined || unknown !== undefined) &&
      !linksToOtherPages({ ...page, url: page.url, body: page.content });
    const counted = shown ?? unknown;
    const total = counted ? (shown && statedTotal(tokens, shown)) || totalInMarkup(tokens, counted) : 0;
    const links = counted && isScripted && total > 0 && linksBefore(tokens, counted.to, page.url);
    found.push({
      source: page.source,
      total: shown ? total : 0,
      pager: isScripted ? pager : undefined,
      cut: links ? { source: page.source, total, links } : undefined,
      isShell: !table && looksLikeShell(tokens) && !hasOwnFrame(tokens),
    });
  }
  return found;
}

async function rowsIn(site: Site, table: StoredTable, atMost: number): Promise<number> {
  const name = rowListOf(table.wrapper.fields)?.name ?? '';
  let rows = 0;
  for await (const { result } of site.records({ table })) {
    rows += result.data[name]?.length as number;
    if (rows >= atMost) break;
  }
  return rows;
}

async function shortfallsIn(
  site: Site,
  table: StoredTable | null,
  isRendered: boolean,
  limits: PageLimits,
): Promise<Shortfall[]> {
  const signs = await signsIn(site, table, limits);
  const [largest] = signs.toSorted((a, b) => b.total - a.total);
  const rows = table && largest?.total ? await rowsIn(site, table, largest.total) : 0;
  const isShort = rows < (largest?.total ?? 0);
  const counts = isShort
    ? `It counts ${largest.total.toLocaleString('en')} records, and ${table?.name} has ${rows.toLocaleString('en')}.`
    : '';
  const of = table && !isLoneTable(table) ? { table: table.name } : {};
  // A browser has pressed what there was to press, and has said if that was not enough.
  const [pagers, shells] = isRendered
    ? [[], []]
    : [signs.filter(({ pager }) => pager !== undefined), signs.filter(({ isShell }) => isShell)];
  const shortfalls: Shortfall[] = [];
  if (pagers.length > 0 && (isShort || !pagers.every(({ total }) => total > 0))) {
    const { pager, source } = (isShort && pagers.find((each) => each === largest)) || pagers[0];
    const message = `${source === largest.source ? counts : ''} Its list ${pager ? `goes on behind “${pager}”` : 'seems to go on by a script'}, which takes a browser.`;
    shortfalls.push({
      code: 'scripted-pager',
      message: message.trim() + andMore(pagers.length),
      source,
      option: 'render',
      ...of,
    });
  } else if (isShort && largest.isApi) {
    const advice =
      'Its list changed while it was read, or has no fixed order. Scrape again, or ask the API for an order.';
    shortfalls.push({ code: 'stated-total', message: `${counts} ${advice}`, source: largest.source, ...of });
  } else if (isShort) {
    const advice = isRendered
      ? 'Give the addresses of its further pages, or of its API.'
      : 'A script may load the rest, which takes a browser.';
    shortfalls.push({
      code: 'stated-total',
      message: `${counts} ${advice}`,
      source: largest.source,
      option: isRendered ? undefined : 'render',
      ...of,
    });
  }
  const [cut] = signs.flatMap((each) => each.cut ?? []).sort((a, b) => b.total - a.total);
  if (cut && !isRendered) shortfalls.push(...(await shortfallBehind(site, cut)));
  if (shells.length > 0)
    shortfalls.push({
      code: 'empty-shell',
      message: `A script fills it in, which takes a browser.${andMore(shells.length)}`,
      source: shells[0].source,
      option: 'render',
    });
  return shortfalls;
}

/** The lists, the lone pages and the unmatched ones. */
export async function surveyed(site: Site, isRendered: boolean, limits: PageLimits): Promise<Shortfall[]> {
  const tables = (await site.tables()).filter((table) => isLoneTable(table) || rowListOf(table.wrapper.fields));
  const shortfalls: Shortfall[] = [];
  for (const table of [...tables, null]) shortfalls.push(...(await shortfallsIn(site, table, isRendered, limits)));
  return shortfalls;
}
