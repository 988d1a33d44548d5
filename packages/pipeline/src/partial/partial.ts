// Why a site's tables may lack rows, and how to get those.
import type { MissCount, Site } from '@ternary/store';
import type { Notice } from '../operations/schemas.js';

/** `table` is absent where any of the site's tables may lack rows. */
export interface Shortfall extends Notice {
  readonly table?: string;
}

const pages = (count: number) => `${count.toLocaleString('en')} ${count === 1 ? 'page' : 'pages'}`;

export const andMore = (count: number): string =>
  count > 1 ? ` The same goes for ${pages(count - 1).replace(' ', ' more ')}.` : '';

function ofMiss({ reason: code, count, message, source, option }: MissCount): Shortfall[] {
  if (code === 'page-limit')
    return [
      {
        code,
        message: `The page limit was reached, with ${pages(count)} not read. A higher one goes on from there.`,
        option: 'maxPages',
      },
    ];
  const isShortfall = code === 'rest-of-list' || code === 'log-in' || option === 'maxUrls';
  return isShortfall ? [{ code, message: message + andMore(count), source: source.replace(/#rest$/, ''), option }] : [];
}

/** By what the latest run did not read, and by what its pages were found to say. Empty if nothing is known to be missing. */
export async function shortfallsOf(site: Site, misses: readonly MissCount[]): Promise<Shortfall[]> {
  const unread = misses.flatMap(ofMiss);
  const said = ((await site.shortfalls()) ?? []) as Shortfall[];
  // A total that was not reached is no news then.
  return [...unread, ...said.filter(({ code }) => code !== 'stated-total' || unread.length === 0)];
}

export function isPartial(table: string, shortfalls: readonly Shortfall[]): boolean {
  return shortfalls.some((each) => (each.table ?? table) === table);
}
