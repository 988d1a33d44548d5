// Pages that repeat another: byte for byte, as the first page of a list, or by their own word in a canonical link.

import { digestOf } from './digest.js';
import type { Refusal } from './errors.js';
import type { QueuedUrl, VisitedPage } from './frontier.js';
import type { Ledger } from './ledger.js';
import { gistOf, type PageLink } from './outline.js';
import { hasPageNumber, mayBeFirstPage, turnsPage } from './pagination.js';
import { trap } from './traps.js';
import { routeOf, withoutQuery } from './urls.js';

export interface Copy extends Refusal {
  readonly original: string;
  /** Whether the copy's links are still worth following. */
  readonly leadsOn: boolean;
  /** The canonical URL, if it has yet to be read. */
  readonly awaits?: string;
}

const bodyKeys = new WeakMap<Uint8Array, string>();

function bodyKey({ body }: VisitedPage): string {
  const key = bodyKeys.get(body) ?? `body ${digestOf(body)}`;
  bodyKeys.set(body, key);
  return key;
}

function shapeKey(url: string): string {
  return `shape ${digestOf(url)}`;
}

/** The keys of the notes that are read in nearly every turn, which may have brought no page. */
export function notesAbout({ url, trail: { referrer } }: QueuedUrl, page: VisitedPage | undefined): string[] {
  if (!page) return [aliasKey(url)];
  const { canonical = url } = page.outline;
  const keys = [aliasKey(url), aliasKey(canonical), bodyKey(page), listKey(page), referrer && shapeKey(referrer)];
  return keys.flatMap((key) => key || []);
}

/** Records a page's body, and describes the page if an earlier one had the same. */
export async function copyOfBody(
  ledger: Ledger,
  page: VisitedPage,
  referrer: string | undefined,
): Promise<Copy | undefined> {
  const key = bodyKey(page);
  const [original] = await ledger.notes([key]);
  if (!original || original === page.url) {
    ledger.note(key, page.url);
    return undefined;
  }
  const [folder, originalFolder] = [page.url, original].map((url) => new URL('.', url).href);
  if (referrer === original && folder !== originalFolder && folder.startsWith(originalFolder)) {
    return {
      ...trap(`a growing path, by which ${original} links to itself one folder deeper`),
      original,
      leadsOn: false,
    };
  }
  // The same relative links lead elsewhere from another folder: /v1/ and /v2/ may share only their index. So a
  // copy's links are followed, but not from a copy that was reached from its original or from another copy.
  const leadsOn = referrer !== original && (!referrer || (await ledger.standing(referrer))?.reason !== 'duplicate');
  return { reason: 'duplicate', message: `It is the same page as ${original}.`, original, leadsOn };
}

/** A relative link that leads one folder deeper to a page with the same words, whatever its numbers, and the same such links. */
export async function copyOfParent(
  ledger: Ledger,
  page: VisitedPage,
  referrer: string | undefined,
): Promise<Copy | undefined> {
  const folder = new URL('.', page.url).href;
  const deeper = page.outline.links.flatMap(({ url }) =>
    url.startsWith(folder) && !routeOf(url) && url.includes('/', folder.length) ? url.slice(folder.length) : [],
  );
  // Numbered folders, such as a year's months and a month's days, do repeat.
  if (!deeper.some((path) => /\p{L}/u.test(path))) return undefined;
  const shape = digestOf(`${gistOf(page, (word) => /\d/.test(word))} ${deeper.join(' ')}`);
  const [parent] = referrer ? await ledger.notes([shapeKey(referrer)]) : [];
  if (referrer && parent === shape && deeper.some((path) => page.url === new URL(path, referrer).href))
    return {
      ...trap(`a growing path, by which ${referrer} links to itself one folder deeper`),
      original: referrer,
      leadsOn: false,
    };
  return void ledger.note(shapeKey(page.url), shape);
}

const listKeys = new WeakMap<VisitedPage, string | undefined>();

/** Undefined unless it may be the first page of a numbered list. */
function listKey(page: VisitedPage): string | undefined {
  if (!listKeys.has(page)) listKeys.set(page, mayBeFirstPage(page.url) ? keyOfItems(page) : undefined);
  return listKeys.get(page);
}

function keyOfItems(page: VisitedPage): string | undefined {
  const list = withoutQuery(page.url);
  const { links } = page.outline;
  const turns = ({ url }: PageLink) => hasPageNumber(url) && (url.startsWith(list) || turnsPage(url, page.url));
  if (!links.some(turns)) return undefined;
  const items = links.filter((link) => !turns(link) && withoutQuery(link.url) !== list).map(({ url }) => url);
  return `list ${digestOf(`${gistOf(page)} ${items.join(' ')}`)}`;
}

/** The first page of a list is linked both with and without its number, and the two seldom match byte for byte. */
export async function copyOfFirstPage(ledger: Ledger, page: VisitedPage): Promise<Copy | undefined> {
  const key = listKey(page);
  if (!key) return undefined;
  const [original] = await ledger.notes([key]);
  if (!original || original === page.url) return void ledger.note(key, page.url);
  if (hasPageNumber(original) === hasPageNumber(page.url)) return undefined;
  return { reason: 'duplicate', message: `It is the same page of a list as ${original}.`, original, leadsOn: true };
}

/** The canonical URL that a page names, unless that is the page itself or one of the usual mistakes. */
export function canonicalOf({ url, outline: { canonical } }: VisitedPage): URL | undefined {
  if (canonical === undefined || canonical === url || spellingFree(canonical) === spellingFree(url)) return undefined;
  const target = new URL(canonical);
  // Sites name the first page of a list on all its pages, and the home page on every page.
  const isHome = target.pathname === '/' && !target.search && !/^\/(?:index\.\w+)?$/.test(new URL(url).pathname);
  return isHome || hasPageNumber(url) ? undefined : target;
}

function spellingFree(url: string): string {
  return url.replace(/^https?:\/\/(?:www\.)?|\/(?=$|\?)/g, '');
}

/**
 * A canonical link is believed only if the two pages have the same headline. While the canonical page is unread, the
 * first page to name it is set aside, and `releaseAlias` brings it back if its claim turns out false.
 */
export async function copyOfCanonical(ledger: Ledger, page: VisitedPage, canonical: string): Promise<Copy | undefined> {
  const { headline } = page.outline;
  const message = `It names ${canonical} as its canonical address.`;
  const copy: Copy = { reason: 'duplicate', message, original: canonical, leadsOn: true };
  const standing = await ledger.standing(canonical);
  if (standing && standing.state !== 'queued') return standing.headline === headline ? copy : undefined;
  const [alias] = await ledger.notes([aliasKey(canonical)]);
  if (alias) return JSON.parse(alias).headline === headline ? copy : undefined;
  return { ...copy, awaits: canonical };
}

function aliasKey(canonical: string): string {
  return `alias ${digestOf(canonical)}`;
}

export function setAside(ledger: Ledger, entry: QueuedUrl, headline: string, canonical: string): void {
  ledger.note(aliasKey(canonical), JSON.stringify({ url: entry.url, trail: entry.trail, headline }));
}

/** Call it when a URL is settled. `headline` is that of the page which the URL led to, if any. */
export async function releaseAlias(ledger: Ledger, settled: QueuedUrl, headline: string | undefined): Promise<void> {
  const [note] = await ledger.notes([aliasKey(settled.url)]);
  const alias = note ? (JSON.parse(note) as Pick<QueuedUrl, 'url' | 'trail'> & { headline: string }) : undefined;
  if (!alias || alias.headline === headline) return;
  const trail = { ...alias.trail, standsAlone: true };
  ledger.record({ url: alias.url, state: 'queued', round: settled.round + 1, trail }, await ledger.standing(alias.url));
}
