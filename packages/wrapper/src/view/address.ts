// A site's addresses tell its kinds of page apart: `/product/*` from `/*`, and `?a=commit;h=*` from `?a=tree;h=*`.
import { countOf, groupBy, spread } from '../collections.js';
import type { Page } from './parsed-page.js';

const SEPARATOR = /([/\\:?&;=])/;
/** The names under which a query says how to show a thing, and not which thing. */
const VIEW_KEY = /^(a|act|action|do|view|mode|op|cmd|task|route|controller)$/i;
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
const isView = (parts: readonly string[], nth: number) => parts[nth - 1] === '=' && VIEW_KEY.test(parts[nth - 2]);
const isFixed = (parts: readonly string[], nth: number) =>
  nth % 2 === 1 || parts[nth] === '' || parts[nth + 1] === '=' || isView(parts, nth);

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

/** Whether an address has some of the parts that `isTelling` picks, and every pattern has others. */
function differsIn(isTelling: (parts: readonly string[], nth: number) => boolean) {
  const tellingOf = (address: string) =>
    partsOf(address)
      .filter((_, nth, parts) => isTelling(parts, nth))
      .sort()
      .join();
  return (address: string, patterns: readonly string[]): boolean => {
    const own = tellingOf(address);
    return own !== '' && patterns.every((pattern) => tellingOf(pattern) !== own);
  };
}

type Comparison = (address: string, patterns: readonly string[]) => boolean;

/** Whether a query has other names, or asks for another view. */
export const hasOtherQuery: Comparison = differsIn((parts, nth) => parts[nth + 1] === '=' || isView(parts, nth));

/** Whether it says outright that it is another view, as `action=history` does. */
export const namesOtherView: Comparison = differsIn(isView);

/** Whether it is in a wiki's namespace, as `Talk:Oven` is, and the patterns are not. The first colon may be that of `file:`. */
export const hasOtherNamespace: Comparison = differsIn((parts, nth) => parts[nth] === ':' && nth > 1);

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
