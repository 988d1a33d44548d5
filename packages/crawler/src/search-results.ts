// Which links on a page of search results are results.
import { baseUrl, TokenKind, type Tokens, wordsOf } from '@ternary/tokenizer';
import type { FetchedPage } from './fetcher.js';
import { isAddress } from './markup.js';
import { addressOf, baseOf, type PageLink, withEncodedQuery } from './outline.js';
import { hasPageNumber, turnsPage } from './pagination.js';
import { parsePage } from './parse-markup.js';
import type { SearchSeed } from './seeds.js';
import { parametersOf, withoutQuery } from './urls.js';

const FURNITURE_ELEMENTS = new Set(['nav', 'aside']);
/** These are the page's only outside a list item: a result may have a header of its own. */
const PAGE_ELEMENTS = new Set(['header', 'footer']);
const ITEM_ELEMENTS = new Set(['article', 'li', 'tr', 'main']);
const FURNITURE_ROLES = new Set(['navigation', 'banner', 'contentinfo', 'complementary']);
const FURNITURE_WORDS = new Set(['nav', 'navbar', 'navigation', 'breadcrumb', 'breadcrumbs', 'facet', 'facets']);

interface PlacedLink {
  readonly url: string;
  /** The URL with the elements around the link. */
  readonly place: string;
  readonly isFurniture: boolean;
}

/** The places of the links on each form's page. */
const formPlaces = new WeakMap<FetchedPage, ReadonlySet<string>>();

/** The links that lie outside the site's navigation and are not further searches. */
export function resultsOn(page: FetchedPage, search: SearchSeed | undefined): Set<string> {
  const shared = search?.formPage && placesOn(search.formPage);
  const results = placedLinks(page).filter(
    ({ url, place, isFurniture }) => !isFurniture && !shared?.has(place) && !(search && isSearch(url, page, search)),
  );
  return new Set(results.map(({ url }) => url));
}

/** After a POST, the page's own URL does not hold the term that the links to its further pages do. */
export function turnsResults(link: PageLink, page: FetchedPage, search: SearchSeed | undefined): boolean {
  if (link.next || turnsPage(link.url, page.url)) return true;
  const isFirst = search?.form !== undefined && page.url.includes('#');
  return isFirst && hasPageNumber(link.url) && withoutQuery(link.url) === withoutQuery(page.url);
}

function isSearch(url: string, page: FetchedPage, { field }: SearchSeed): boolean {
  const name = `${encodeURIComponent(field)}=`;
  return withoutQuery(url) === withoutQuery(page.url) && parametersOf(url).some((each) => each.startsWith(name));
}

function placesOn(formPage: FetchedPage): ReadonlySet<string> {
  const places = formPlaces.get(formPage) ?? new Set(placedLinks(formPage).map(({ place }) => place));
  formPlaces.set(formPage, places);
  return places;
}

function placedLinks(page: FetchedPage): PlacedLink[] {
  const tokens = parsePage(page.body, page.contentType);
  const base = baseOf(baseUrl(tokens, page.url), page.url);
  const links: PlacedLink[] = [];
  for (let i = 0; i < tokens.length; i++) {
    const href = tokens.kinds[i] === TokenKind.Open && tokens.name(i) === 'a' ? tokens.attribute(i, 'href') : undefined;
    const url = isAddress(href) ? addressOf(withEncodedQuery(href, tokens.encoding), base) : undefined;
    if (url === undefined) continue;
    const around: number[] = [];
    for (let at = tokens.parents[i]; at >= 0 && tokens.name(at) !== 'body'; at = tokens.parents[at]) around.push(at);
    const path = around.map((at) => [tokens.name(at), tokens.attribute(at, 'id'), tokens.classes(at)[0]].join('.'));
    links.push({ url, place: `${path.join(' ')} ${url}`, isFurniture: isFurniture(tokens, around.reverse()) });
  }
  return links;
}

/** `around` starts with the outermost element. */
function isFurniture(tokens: Tokens, around: readonly number[]): boolean {
  let isInItem = false;
  return around.some((at) => {
    const name = tokens.name(at);
    isInItem ||= ITEM_ELEMENTS.has(name) || /result|item|card/i.test(tokens.attribute(at, 'class') ?? '');
    if (FURNITURE_ELEMENTS.has(name) || (PAGE_ELEMENTS.has(name) && !isInItem)) return true;
    if (FURNITURE_ROLES.has(tokens.attribute(at, 'role') ?? '')) return true;
    // Only the last word names the element: `has-nav-open` is a state of the whole page.
    return [...tokens.classes(at), tokens.attribute(at, 'id') ?? ''].some(
      (label) => !/^(?:has|with|no)\b/.test(label) && FURNITURE_WORDS.has(wordsOf(label).at(-1) ?? ''),
    );
  });
}
