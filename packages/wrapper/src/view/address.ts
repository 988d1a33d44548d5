// A site's addresses tell its kinds of page apart: `/product/*` from `/*`, and `?a=commit;h=*` from `?a=tree;h=*`.
import { countOf, groupBy, spread } from '../collections.js';
import type { Page } from './parsed-page.js';

const SEPARATOR = /([/\\:?&;=])/;
/** A part of an address is the template's, and not a page's own, if so many pages have it in the same place. */
const SHARED_BY = 3;
/** At most this share of a sample is given to patterns that an even spread would miss. */
const FOR_RARE = 0.25;

/** The path and query of a page's address, or else the name that it goes by. */
export function addressOf({ url, source }: Pick<Page, 'url' | 'source'>): string | undefined {
  const address = url ?? source;
  if (address === undefined) return undefined;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) return `file:${address}`;
  const { pathname, search } = new URL(address);
  return (pathname + search).replace(/%3A/gi, ':');
}

/** It tells of a pattern too. */
export const isWebAddress = (address: string): boolean => address.startsWith('/');

/** Words and separators in turn, with a star for each number. */
const partsOf = (address: string) => address.replace(/\d+/g, '*').split(SEPARATOR);
const isFixed = (parts: readonly string[], nth: number) => nth % 2 === 1 || parts[nth] === '' || parts[nth + 1] === '=';

/** The pattern of each address: a star stands for a part that is the page's own, or that tells none of them from another. */
export function patternsOf(addresses: readonly string[]): string[] {
  const all = addresses.map(partsOf);
  const slots = all.map((parts) => {
    const outline = parts.map((part, nth) => (isFixed(parts, nth) ? part : '*')).join('');
    return parts.map((part, nth) => `${outline} ${nth} ${part}`);
  });
  const counts = countOf(slots.flat());
  const isTelling = (part: string, nth: number, slot: string) =>
    (counts.get(slot) ?? 0) >= SHARED_BY && all.some((other) => other[nth] !== part);
  return all.map((parts, page) =>
    parts.map((part, nth) => (isFixed(parts, nth) || isTelling(part, nth, slots[page][nth]) ? part : '*')).join(''),
  );
}

/** The names in the query of an address or a pattern. */
export function queryKeysOf(address: string): string {
  const parts = partsOf(address);
  return parts
    .filter((_, nth) => parts[nth + 1] === '=')
    .sort()
    .join();
}

export function fitsPattern(address: string, pattern: string): boolean {
  const [parts, wanted] = [partsOf(address), pattern.split(SEPARATOR)];
  return (
    parts.length === wanted.length && wanted.every((part, nth) => part === parts[nth] || (part === '*' && parts[nth]))
  );
}

/** At most `limit` pages, evenly spread and in order, with one of each rarer pattern of address among them. */
export function spreadByAddress<T>(
  items: readonly T[],
  limit: number,
  pageOf: (item: T) => Pick<Page, 'url' | 'source'>,
): T[] {
  if (items.length <= limit) return [...items];
  const patterns = patternsOf(items.map((item) => addressOf(pageOf(item)) ?? ''));
  const groups = [...groupBy(items.keys(), (nth) => patterns[nth]).values()].sort((a, b) => b.length - a.length);
  const rare = groups.filter(({ length }) => length * limit < 2 * items.length).slice(0, FOR_RARE * limit);
  const firsts = rare.map(([first]) => first);
  const isRare = new Set(rare.flat());
  const common = [...items.keys()].filter((nth) => !isRare.has(nth));
  return [...firsts, ...spread(common, limit - firsts.length)].sort((a, b) => a - b).map((nth) => items[nth]);
}
