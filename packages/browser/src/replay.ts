// Where a page's list is drawn from one JSON request and its further pages, the list is read from those with no browser.
import { setTimeout as sleep } from 'node:timers/promises';
import { CrawlerError, type Fetcher, type FetchOptions, type FetchResponse } from '@ternary/crawler';
import { listingOf, REST_HEADER } from '@ternary/crawler/internal';
import { isEnvelopeKey, recordsIn } from '@ternary/tokenizer';
import { rendered } from './document.js';
import { type Fetched, FetchedData, jsonIn, parted, withData } from './fetched-data.js';
import { type Draw, templateOf } from './item-template.js';
import { RECORD_MARKS } from './page-scripts.js';
import type { Paged } from './pager.js';
import { isSourceTag, Sources, scriptsIn } from './sources.js';
import type { Network } from './subrequests.js';

const [START, END] = RECORD_MARKS.map((mark) => `<!--${mark}-->`);
const ITEM = new RegExp(`${START}(.*?)${END}`, 'gs');

export interface ReplaySettings extends Pick<Network, 'namedOrigins' | 'transport'> {
  readonly maxScrolls: number;
  keepAlive?(): void;
}

export const withoutMarks = (html: string): string => html.replaceAll(START, '').replaceAll(END, '');

const recordsOf = ({ json }: Fetched): readonly object[] => recordsIn(JSON.parse(json))?.records ?? [];
const pagingOf = ({ url, json, headers = {} }: Fetched) =>
  listingOf(JSON.parse(json), new URL(url), { status: 200, headers });
const routeOf = ({ url }: Fetched) => url.split('?')[0].replace(/\/\d+$/, '');
const parametersOf = (url: string) => [...new URL(url).searchParams.keys()].sort().join();
const textOf = (html: string) =>
  html.replace(/<(script|style|nav|header|footer)[\s>].*?<\/\1>|<[^>]*>/gs, ' ').replace(/\s+/g, ' ');

/** All that an answer says besides its records and its paging, such as their currency. */
function restOf({ json }: Fetched): string {
  const document = JSON.parse(json);
  const { list } = recordsIn(document) ?? {};
  return JSON.stringify(document, (key, value) => (value === list || isEnvelopeKey(key) ? undefined : value));
}

/** The answers that the items of a page's main list were drawn from, and how. Undefined unless that list is most of the page. */
function sourceOf(html: string, data: readonly Fetched[]) {
  const items = Array.from(html.matchAll(ITEM), ([, item]) => item);
  if (data.length === 0 || 2 * textOf(items.join('')).length < textOf(html).length) return undefined;
  for (const route of new Set(data.map(routeOf))) {
    const pages = data.filter((each) => routeOf(each) === route);
    const draw = pages.every(({ isGet }) => isGet) && templateOf(pages.flatMap(recordsOf), items);
    if (draw) return { pages, draw, others: data.filter((each) => !pages.includes(each)) };
  }
  return undefined;
}

export class Replay {
  readonly #fetcher: Fetcher;
  readonly #url: URL;
  readonly #request: FetchOptions;
  readonly #settings: ReplaySettings;

  constructor(fetcher: Fetcher, url: URL, request: FetchOptions, settings: ReplaySettings) {
    this.#fetcher = fetcher;
    this.#url = url;
    this.#request = request;
    this.#settings = settings;
  }

  /** The page of an earlier run with today's records; or undefined, if only the browser can tell what it shows now. */
  async again(): Promise<FetchResponse | undefined> {
    const { validators, earlierBody, ...request } = this.#request;
    const earlier = isSourceTag(validators?.etag) ? await earlierBody?.() : undefined;
    if (!earlier) return undefined;
    const source = await this.#fetcher.fetch(this.#url.href, request);
    if (source.status !== 200) return source;
    const { html, data } = parted(new TextDecoder().decode(earlier));
    const sources = new Sources();
    for (const address of scriptsIn(html)) {
      const script = await this.#fetch(address);
      if (script) sources.offer(new URL(address), script);
    }
    const fresh =
      sources.tagWith(source.body) === validators?.etag ? await this.#redrawn(html, data, false) : undefined;
    if (!fresh) return undefined;
    const body = Buffer.from(withData(fresh.html, fresh.data ?? [], this.#settings.transport.maxBytes));
    return rendered(source, new Uint8Array(body), { etag: validators?.etag, [REST_HEADER]: fresh.rest });
  }

  /** The page with its whole list, once it has shown two pages of that. */
  complete(html: string, data: readonly Fetched[]): Promise<Paged | undefined> {
    return this.#redrawn(html, data, true);
  }

  /** Whether `again` can do for this page. The site may answer otherwise without the headers and cookies that its scripts add. */
  async wouldDo(html: string, data: readonly Fetched[]): Promise<boolean> {
    const [first] = sourceOf(html, data)?.pages ?? [];
    const again = first && (await this.#get(first.url));
    return Boolean(again) && isSameList([again as Fetched], [first]);
  }

  async #fetch(address: string): Promise<FetchResponse | undefined> {
    const { named, pace, signal } = this.#request;
    const { namedOrigins, keepAlive } = this.#settings;
    const url = new URL(address);
    await sleep(pace?.gapMs ?? 0, undefined, { signal });
    keepAlive?.();
    const isNamed = named && (url.origin === this.#url.origin || namedOrigins.has(url.origin));
    try {
      return await this.#fetcher.fetch(address, { kind: 'file', named: isNamed, signal });
    } catch (error) {
      if (error instanceof CrawlerError) return undefined;
      throw error;
    }
  }

  /** Null if the site has no such page, and undefined if it gives no JSON. */
  async #get(url: string): Promise<Fetched | null | undefined> {
    const isOwn = new FetchedData(this.#url, this.#settings.namedOrigins).isOwn(new URL(url));
    const response = isOwn ? await this.#fetch(url) : undefined;
    const json = response && jsonIn(response);
    if (json) return { url, json, isGet: true, headers: response.headers };
    return response?.status === 404 ? null : undefined;
  }

  /** Today's pages of the list, asked for as the page's script asked for its second, while their records can be drawn. */
  async #pagesAfter(
    first: Fetched,
    second: Fetched,
    draw: Draw,
  ): Promise<{ pages: Fetched[]; isCut?: true } | undefined> {
    const [pages, digests] = [[first], new Set<string>()];
    for (let [last, seen] = [first, 0]; ; ) {
      const { next = [], digest = '', records = 0, total = Infinity, hasMore, fault } = pagingOf(last) ?? {};
      if (fault || (records === 0 && hasMore) || recordsOf(last).some((record, nth) => !draw(record, seen + nth)))
        return undefined;
      if (records === 0 || digests.has(digest)) return { pages: pages.slice(0, -1) };
      digests.add(digest);
      seen += records;
      if (!hasMore && (seen >= total || next.length === 0))
        return seen < total && total < Infinity ? undefined : { pages };
      if (pages.length > this.#settings.maxScrolls) return { pages, isCut: true };
      const url = next.find((each) => parametersOf(each) === parametersOf(second.url));
      const page = url === undefined ? undefined : await this.#get(url);
      if (!page) return page === null && !hasMore ? { pages } : undefined;
      last = page;
      pages.push(page);
    }
  }

  async #redrawn(html: string, data: readonly Fetched[], isStart: boolean): Promise<Paged | undefined> {
    const source = sourceOf(html, data);
    if (!source || (isStart && source.pages.length < 2)) return undefined;
    const { pages: before, draw, others } = source;
    const first = await this.#get(before[0].url);
    if (!first || restOf(first) !== restOf(before[0])) return undefined;
    // A list that had one page and now fills it may have a second, which the page has never been seen to ask for.
    const [was, is] = [before[0], first].map(pagingOf);
    const mayHaveGrown =
      (first.url.includes('?') && (is?.records ?? 0) > (was?.records ?? 0)) ||
      is?.hasMore !== was?.hasMore ||
      ((is?.total ?? 0) > (is?.records ?? 0) && is?.total !== was?.total);
    const now = before[1]
      ? await this.#pagesAfter(first, before[1], draw)
      : mayHaveGrown
        ? undefined
        : { pages: [first] };
    if (!now || (isStart && !isSameList(now.pages.slice(0, before.length), before))) return undefined;
    for (const { url, json, isGet } of isStart ? [] : others)
      if (isGet && (await this.#get(url))?.json !== json) return undefined;

    const [count, records] = [before.flatMap(recordsOf).length, now.pages.flatMap(recordsOf)];
    const items = records.map(draw);
    const isCountShown = new RegExp(`\\b${count}\\b`).test(textOf(html.replace(ITEM, '')));
    if (items.length === 0 || items.includes(undefined) || (!isStart && records.length !== count && isCountShown))
      return undefined;
    const lists = [items.map((item) => START + item + END).join('')];
    return {
      html: html.replace(ITEM, () => lists.pop() ?? ''),
      data: [...others, ...now.pages],
      rest: 'isCut' in now ? 'limit' : undefined,
    };
  }
}

function isSameList(...lists: (readonly Fetched[])[]): boolean {
  return new Set(lists.map((pages) => JSON.stringify(pages.flatMap(recordsOf)))).size === 1;
}
