// What only a page that was rendered has: routes, which are pages that differ after `#`, and parts that never came.
import { decode } from '@ternary/tokenizer';
import { refusalOfAction } from './actions.js';
import { type FetchedPage, type Fetcher, header, type ResponseHead } from './fetcher.js';
import { baseOf, type Outline, type PageLink } from './outline.js';
import { parseMarkup } from './parse-markup.js';
import { scanMarkup } from './scan-markup.js';
import { isWebUrl, normalizeUrl, resolveUrl, routeOf } from './urls.js';

/** The page was still `busy` when patience ran out, or wanted a `socket` to its own site. */
export type Unfinished = 'busy' | 'socket';

/** The header by which a fetcher that renders gives that. */
export const UNFINISHED_HEADER = 'ternary-unfinished';

export interface RenderedOutline extends Outline {
  readonly unfinished?: Unfinished;
}

/** An application acts on `#/logout` as a server does on `/logout`. */
function routesIn(page: FetchedPage, hasLogin: boolean): PageLink[] {
  const { text } = decode(page.body, { contentType: page.contentType });
  if (!/#[!/]/.test(text)) return [];
  const markup = scanMarkup(text) ?? parseMarkup(text, page.contentType);
  const base = baseOf(markup.base, page.url);
  const links = new Map<string, PageLink>();
  for (const { href, isNofollow, isNext, deed } of [...markup.references, ...(markup.routes ?? [])]) {
    const [document, route] = [resolveUrl(href, base.href), routeOf(href, base.href)];
    if (!route || !document || !isWebUrl(document)) continue;
    const url = normalizeUrl(document) + route;
    const asPath = new URL(route.replace(/^#!?\/*/, '/'), document.origin);
    const acts = refusalOfAction(asPath, hasLogin, deed)?.reason;
    const link = {
      url,
      nofollow: isNofollow || markup.nofollowFor.includes('robots') || undefined,
      next: isNext || undefined,
    };
    if (acts || !links.has(url)) links.set(url, { ...link, deed: acts && (acts === 'log-out' ? acts : 'command') });
  }
  return [...links.values()];
}

export function withRendering(
  outline: Outline,
  page: FetchedPage,
  head: ResponseHead,
  { showsRoutes, hasLogin = false }: Fetcher,
): RenderedOutline {
  const unfinished = (['busy', 'socket'] as const).find((each) => each === header(head, UNFINISHED_HEADER));
  const routes = showsRoutes ? routesIn(page, hasLogin) : [];
  // A page that forbids following its links has marked them all.
  const isForbidden = outline.links.length > 0 && outline.links.every(({ nofollow }) => nofollow);
  const links = [
    ...outline.links,
    ...routes.map((link) => (isForbidden ? { ...link, nofollow: true as const } : link)),
  ];
  return { ...outline, links, ...(unfinished && { unfinished }) };
}
