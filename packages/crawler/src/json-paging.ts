// How a JSON answer says where the rest of its records are.
import { isJsonObject, type Json, type JsonObject, recordsIn } from '@ternary/tokenizer';
import { digestOf } from './digest.js';
import { header, type ResponseHead } from './fetcher.js';
import { positionNamed } from './position-names.js';
import { isWebUrl, normalizeUrl, resolveUrl, withoutQuery } from './urls.js';

/** What a page of an API or a feed says of its list. */
export interface Listing {
  readonly records: number;
  /** Of the records, to tell a page that repeats another. */
  readonly digest: string;
  /** How many records the whole list is said to have. */
  readonly total?: number;
  /** Addresses for the next page. Each is tried if those before it gave nothing new. */
  readonly next: readonly string[];
  /** Whether the answer says that there is a next page. Otherwise to ask for one is a guess. */
  readonly hasMore?: true;
  /** What an answer with no list says of a fault that may pass. */
  readonly fault?: string;
}

/** Each is a key in lower case, without its punctuation; a nested one after the key of its object. */
const KEYS = {
  link: /^(odata)?next(page)?$|^(odata)?next\w*(url|uri|link|href)$/,
  cursor:
    /^next(page)?(cursor(mark)?|token|marker|offset|start|skip)$|^(next|end)?cursor(next|after)?$|^after$|^continu(e|ation(token)?)$/,
  more: /^has(more|next)(pages?|results|items)?$|^more(results|items)?$|^(is)?truncated$|^exceededtransferlimit$/,
  last: /^(is)?last(page)?$/,
  total:
    /^total(count|items|results|records|elements|hits|entries|rows|size)?$|^(num(found|results)|nbhits|odatacount|items)$/,
  pages: /^(total|nb|num)?pages$|^pagecount$|^lastpage$/,
  fault: /^(errors?|message|detail|status)$/,
};
const PASSING_FAULT = /rate.?limit|quota|too many|throttl|busy|unavailable|try again|timed?.?out|internal/i;
const PAGE_IN_PATH = /(?<=\/pages?\/)\d+(?=\/?$|\.\w+$)/;
/** No API gives more at a time; a longer list is a whole file. */
const MAX_PAGE_SIZE = 1000;

const plain = (key: string) => key.toLowerCase().replace(/[^a-z]/g, '');

type Said = readonly (readonly [key: string, value: Json])[];

/** The values outside the records, the outer ones first. */
function envelopeOf(document: Json): Said {
  const said: [string, Json][] = [];
  const objects: [string, JsonObject, number][] = isJsonObject(document) ? [['', document, 0]] : [];
  for (const [outer, object, depth] of objects) {
    for (const [key, value = null] of Object.entries(object)) {
      const link = Array.isArray(value)
        ? value.filter(isJsonObject).find(({ rel, relation }) => (rel ?? relation) === 'next')
        : undefined;
      if (link) said.push(['next', link.href ?? link.url ?? null]);
      else if (isJsonObject(value) && depth < 4) objects.push([key, value, depth + 1]);
      else said.push([/^(next|total)$/.test(outer) && /^(href|url|link|value)$/.test(key) ? outer : key, value]);
    }
  }
  return said;
}

function withParameters(url: URL, values: Readonly<Record<string, unknown>>): string {
  // The others stay as they were written.
  const kept = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !([...new URLSearchParams(pair).keys()][0] in values));
  const added = new URLSearchParams(
    Object.entries(values).map(([name, value]): [string, string] => [name, String(value)]),
  );
  return normalizeUrl(new URL(`?${[...kept, added].join('&')}`, url));
}

/** Behind a proxy, an API names itself by its inner host or scheme. */
export function nextAddress(reference: string, url: URL): string[] {
  const next = resolveUrl(reference, url.href);
  if (!next || !isWebUrl(next)) return [];
  return [normalizeUrl(next.pathname === url.pathname ? new URL(next.search || next.pathname, url) : next)];
}

function linkHeaderOf(head: ResponseHead): { next?: string } | undefined {
  const links = [...String(head.headers.link ?? '').matchAll(/<([^<>]*)>[^<]*?\brel="?([\w ]+)/gi)];
  const paging = links.filter(([, , rel]) => /\b(next|prev|previous|first|last)\b/i.test(rel));
  return paging.length > 0 ? { next: paging.find(([, , rel]) => /\bnext\b/i.test(rel))?.[1] } : undefined;
}

const countOf = (value: unknown) => (/^\d{1,15}$/.test(String(value)) ? Number(value) : undefined);

/** The parameter that takes a cursor is seldom named in the answer. One that the address already has is it. */
function byCursor(url: URL, key: string, cursor: string): string[] {
  const own = key.replace(/^(next|end)_?(.)/i, (_, __, first: string) => first.toLowerCase());
  const known = [...url.searchParams.keys()].find(
    (name) => name === own || name === key || positionNamed(name) === 'cursor',
  );
  const names = known
    ? [known]
    : /^end/i.test(key)
      ? ['after', 'cursor']
      : [own, 'cursor', 'after', key, 'start_cursor', 'pagination_token'];
  return [...new Set(names)].map((name) => withParameters(url, { [name]: cursor }));
}

/** By the page number or the offset that the address has, or else that the answer states, or else by the usual names. */
function byCounting(url: URL, said: Said, records: number, isLikely: boolean): string[] {
  const given = [...url.searchParams].map(([name, value]) => [name, countOf(value)] as const);
  const stated = said.map(([key, value]) => [key.replace(/^current_?p/i, 'p'), countOf(value)] as const);
  const steps = (from: typeof given) =>
    from.flatMap(([name, at]) => {
      const position = positionNamed(name);
      const step = position === 'page' ? 1 : position === 'offset' ? records : 0;
      const ends = from.flatMap(([end, last]) =>
        /^(end|to)$/.test(plain(end)) && last && step > 1 ? [[end, last + step]] : [],
      );
      return at === undefined || step === 0
        ? []
        : withParameters(url, { [name]: at + step, ...Object.fromEntries(ends) });
    });
  if (steps(given).length > 0) return steps(given);
  const path = url.pathname.replace(PAGE_IN_PATH, (page) => String(Number(page) + 1));
  if (path !== url.pathname) return [normalizeUrl(new URL(path + url.search, url))];
  const size = given.find(([name]) => positionNamed(name) === 'size')?.[0];
  const prefix = /^[_$]/.exec(size ?? '')?.[0] ?? '';
  // Page 1 is the second where they count from 0, and elsewhere a repeat.
  const usual = [
    ...[1, 2].map((page) => ({ [`${prefix}page`]: page })),
    ...['offset', 'skip', 'start', 'resultOffset'].map((name) => ({ [prefix + name]: records })),
  ];
  const guesses = usual.map((values) => withParameters(url, values));
  // With no sign of paging, a list of a round length is worth asking for by its page.
  const isRound = records <= MAX_PAGE_SIZE && (records % 5 === 0 || records % 12 === 0);
  return [...steps(stated), ...(isLikely || size ? guesses : guesses.slice(0, isRound ? 2 : 0))];
}

function faultIn(said: Said): Listing | undefined {
  const fault = said.find(([key, value]) => KEYS.fault.test(plain(key)) && PASSING_FAULT.test(JSON.stringify(value)));
  return fault && { records: 0, digest: '', next: [], fault: JSON.stringify(fault[1]).slice(0, 200) };
}

/** By their ids, if they have those, since their other values may change between two requests. */
function digestOfRecords(records: readonly JsonObject[]): string {
  const ids = records.map(({ id }) => id);
  const areOwn = ids.every((id, nth) => id != null && id !== nth && id !== nth + 1) && new Set(ids).size === ids.length;
  return digestOf(JSON.stringify(areOwn ? ids : records));
}

/** Undefined for a document that is about one thing. */
export function listingOf(document: Json, url: URL, head: ResponseHead): Listing | undefined {
  const { records } = recordsIn(document) ?? {};
  const envelope = envelopeOf(document);
  const fault = records?.length ? undefined : faultIn(envelope);
  if (!records || fault) return fault;
  // The total of an order is no count.
  const isPaged = envelope.some(([key]) => [KEYS.link, KEYS.cursor, KEYS.more].some((sign) => sign.test(plain(key))));
  const said = isJsonObject(document) && 'id' in document && !isPaged ? [] : envelope;
  const all = (key: RegExp) => said.filter(([name]) => key.test(plain(name)));
  const number = (key: RegExp) =>
    all(key)
      .map(([, value]) => countOf(value))
      .find((count) => count !== undefined);
  const sent = (...names: string[]) =>
    names.map((name) => countOf(header(head, name))).find((count) => count !== undefined);
  const isAsked = (count?: number) => [...url.searchParams.values()].includes(String(count));
  const count = number(/^count$/);
  const stated =
    number(KEYS.total) ??
    sent('x-total-count', 'x-total', 'x-wp-total', 'total-count') ??
    countOf(header(head, 'content-range')?.split('/')[1]) ??
    (isAsked(count) ? undefined : count);
  // Some count only the page.
  const total = stated === records.length ? undefined : stated;
  const listing = { records: records.length, digest: digestOfRecords(records), total };
  const more = (next: string[]) => ({ ...listing, next: [...new Set(next)], hasMore: true }) as const;
  const end = { ...listing, next: [] };

  const linked = linkHeaderOf(head);
  if (linked?.next) return more(nextAddress(linked.next, url));
  if (all(KEYS.more).some(([, value]) => value === false) || all(KEYS.last).some(([, value]) => value === true))
    return end;
  const offsets = all(/^offset$/).filter(([, value]) => typeof value === 'string' && countOf(value) === undefined);
  const pointers = [...all(KEYS.link), ...all(KEYS.cursor), ...offsets];
  const given = pointers.flatMap(([key, value]) =>
    value && value !== true && !Array.isArray(value) ? [[key, String(value)]] : [],
  );
  const address = given.find(([key, value]) => KEYS.link.test(plain(key)) && /^(https?:\/\/|[/?])|\?\w+=/.test(value));
  if (address) return more(nextAddress(address[1], url));
  // MediaWiki gives the parameters themselves.
  if (isJsonObject(document) && isJsonObject(document.continue)) return more([withParameters(url, document.continue)]);
  const [key, cursor] = given[0] ?? [];
  const isNumbered = key !== undefined && KEYS.link.test(plain(key)) && countOf(cursor) !== undefined;
  if (key !== undefined && !isNumbered) return more(byCursor(url, key, cursor));
  if (key === undefined && (linked || pointers.some(([, value]) => value !== true))) return end;

  const numbered = [...url.searchParams].find(([name]) => positionNamed(name) === 'page');
  const [page, pages] = [
    countOf(numbered?.[1] ?? said.find(([name]) => positionNamed(name) === 'page')?.[1]) ?? 1,
    number(KEYS.pages) ?? sent('x-wp-totalpages', 'x-total-pages'),
  ];
  // Where pages count from 0, the total tells the end.
  if (pages !== undefined && page >= pages && !isNumbered) return end;
  const hasMore = isNumbered || all(KEYS.more).some(([, value]) => value === true) || page + 1 < (pages ?? 0);
  const isByCursor = [...url.searchParams].some(([name]) => positionNamed(name) === 'cursor');
  if (records.length === 0 || (isByCursor && !hasMore)) return end;
  const counted = byCounting(url, said, records.length, hasMore || (pages ?? 0) > 1 || (total ?? 0) > records.length);
  const lastId = records.at(-1)?.id;
  const after = hasMore && lastId ? [withParameters(url, { starting_after: lastId })] : [];
  const next = url.searchParams.has('starting_after')
    ? after
    : [...counted, ...(isNumbered ? byCursor(url, key, cursor) : after)];
  return hasMore ? more(next) : { ...listing, next: [...new Set(next)] };
}

/** What the pages of one list have in common. */
export function endpointOf(url: string): string {
  return withoutQuery(url).replace(PAGE_IN_PATH, '');
}

/** The same for the pages of one list, and another for a list that other parameters choose. */
export function listAddressOf(url: string): string {
  const choosing = [...new URL(url).searchParams].filter(
    ([name]) => !positionNamed(name) && !/token|next|continue|^(end|to)$/i.test(name),
  );
  return `${endpointOf(url)}?${new URLSearchParams(choosing.sort())}`;
}
