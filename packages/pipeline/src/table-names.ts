import { fieldNamed } from '@ternary/schemas';
import { type Field, rowListOf } from '@ternary/wrapper';

/** A word names a table when it is in the path of at least this share of the table's pages. */
const MIN_SHARE = 0.4;
/** Words in this share of the titles are the site's name; a home page often words its title otherwise. */
const MIN_TITLE_SHARE = 0.8;
/** Enough for a site's name, without its slogan. */
const MAX_TITLE_WORDS = 3;
/** Leaves room for a number and `.wrapper.json` in a file name of 255 bytes, at four bytes a character. */
const MAX_NAME_LENGTH = 40;
/** Path words that say nothing about what the pages hold. */
const EMPTY_WORDS = new Set(['index', 'default', 'page', 'pages', 'html', 'htm', 'www', 'view', 'show', 'tmp']);
/** The file for pages with no table, and the names that Windows keeps for devices. */
const RESERVED = /^(unmatched|con|prn|aux|nul|com\d|lpt\d)$/;

/** What a table holds, by the kinds of its columns: the first that has one of each set. */
const THINGS: Readonly<Record<string, readonly RegExp[]>> = {
  recipes: [/^ingredients$/],
  jobs: [/^(salary|employment_type)$/],
  events: [/^(venue|performer|doors)$/, /^date$/],
  books: [/^isbn$/],
  properties: [/^(bedrooms|bathrooms)$/],
  products: [/^(price|sku|gtin)$/],
  films: [/^director$/],
  places: [/^(address|opening_hours)$/],
  posts: [/^date$/, /^(text|paragraphs|description|author|tags|category)$/],
  articles: [/^(text|paragraphs)$/],
};

export interface Nameable {
  pages: readonly { source: string; url?: string }[];
  titles?: readonly string[];
  fields: readonly Field[];
  /** The table that has a page for each of its rows: a name, or an index among the tables that are being named. */
  lists?: string | number;
  /** Tried before anything else. */
  preferred?: string;
}

/**
 * One unique, lower-case, file-safe name for each table; earlier tables choose first.
 *
 *     shop/products/kettle.html, shop/products/jug.html   products    a folder of their own
 *     html/sql-select.html, html/sql-update.html          sql         the first word of their file names
 *     2024/05/plums/, 2024/06/pears/                      posts       what their columns are, failing those
 *     tag/fruit/, page/2/                                 post-list   the table that their rows link to
 *     shop/index.html, shop/page-2.html                   items       their main list
 *     http://tea.example/1, http://tea.example/2          tea-example their site, failing all else
 */
export function nameTables(tables: readonly Nameable[], taken: readonly string[] = []): string[] {
  const wordsByTable = tables.map(({ pages }) => countWords(pages));
  const siteWords = countWords(tables.flatMap(({ pages }) => pages));
  const sitePages = tables.reduce((sum, { pages }) => sum + pages.length, 0);
  const names: string[] = [];
  const isFree = (name: string) => !names.includes(name) && !taken.includes(name) && !RESERVED.test(name);

  const isList = ([, { lists }]: [number, Nameable]) => Number(lists !== undefined);
  const inTurn = [...tables.entries()].sort((a, b) => isList(a) - isList(b));
  for (const [index, { pages, titles = [], fields, lists, preferred }] of inTurn) {
    // The sort is stable, so of equally telling words the one nearest the file name wins.
    const words = [...wordsByTable[index]]
      .filter(([, count]) => count >= Math.max(pages.length * MIN_SHARE, Math.min(2, pages.length)))
      .map(([word, count]) => ({ word, score: (count * count) / (siteWords.get(word) ?? count) }))
      .sort((a, b) => b.score - a.score)
      .map(({ word }) => word);
    const isEverywhere = (word: string) => siteWords.get(word) === sitePages;
    const ownWords = words.filter((word) => !isEverywhere(word));
    // Only the innermost: the folders above it are the user's, not the site's.
    const siteWord = words.filter(isEverywhere).slice(0, 1);
    const list = rowListOf(fields);
    const mainList = list ? [slug(list.name)] : [];
    const isAlone = tables.length + taken.length === 1;
    const held = thingsIn(list?.fields ?? fields);
    const things = list ? listOf(held) : held;
    const ranked = isAlone
      ? [...words.slice(0, 1), things, ...mainList]
      : [...ownWords, openingWord(titles), things, ...mainList, ...siteWord];
    const items = typeof lists === 'number' ? names[lists] : lists;
    const site = hostName(pages[0]?.url) || sharedTitle(titles);
    const candidates = [
      slug(preferred ?? ''),
      listOf(items),
      ...ranked,
      ...mainList.map((name) => `${name}-list`),
      site,
      'pages',
    ].filter((name) => name && !RESERVED.test(name));

    const base = candidates.slice(0, Math.max(1, candidates.length - 1)).find(isFree) ?? candidates[0];
    let name = base;
    for (let number = 2; !isFree(name); number++) name = `${base}-${number}`;
    names[index] = name;
  }
  return names;
}

/** `post-list` for `posts`. That name stays free for the pages of the posts themselves. */
const listOf = (things = '') => things && `${things.replace(/(?<![siu]|ie|new|[hxs]e)s$/, '')}-list`;

function thingsIn(fields: readonly Field[]): string {
  const kinds = fields.map((field) => ('kind' in field && field.kind) || (fieldNamed(field.name).kind ?? ''));
  const has = (sought: RegExp) => kinds.some((kind) => sought.test(kind));
  return Object.keys(THINGS).find((name) => THINGS[name].every(has)) ?? '';
}

/** The same names, with a number added to each that is taken. */
export function withFreeNames(names: readonly string[], isTaken: (name: string) => boolean = () => false): string[] {
  const used = new Set(names);
  return names.map((name) => {
    let free = name;
    for (let number = 2; (free !== name && used.has(free)) || isTaken(free); number++) free = `${name}-${number}`;
    used.add(free);
    return free;
  });
}

/** The word that many titles start with, if a number follows it: `Chapter 4. Teas` gives `chapter`. */
function openingWord(titles: readonly string[]): string {
  const words = titles.map((title) => /^(\p{L}{3,})\s(?:\d+|[IVXL]+|[A-Z])\b/u.exec(title)?.[1] ?? '');
  const [middle] = words.toSorted().slice(words.length >> 1);
  return words.filter((word) => word === middle).length >= titles.length * MIN_SHARE ? slug(middle ?? '') : '';
}

/** Empty for a file, an IP address or `localhost`, which say nothing about the site. */
function hostName(url = ''): string {
  const host = URL.canParse(url) ? new URL(url).hostname : '';
  return /\.[a-z][^.]*$/.test(host) ? slug(host.replace(/^www\./, '')) : '';
}

/** The words that nearly all titles have: `Jug | Ann's Teas` and `Mug | Ann's Teas` give `anns-teas`. */
function sharedTitle(titles: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const title of titles) {
    const words = title
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/\p{L}[\p{L}\p{M}]+/gu);
    for (const word of new Set(words)) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const shared = [...counts].filter(
    ([word, count]) => count >= titles.length * MIN_TITLE_SHARE && !EMPTY_WORDS.has(word),
  );
  return slug(
    shared
      .slice(0, MAX_TITLE_WORDS)
      .map(([word]) => word)
      .join(' '),
  );
}

/** For each word, the number of pages that have it in their path. */
function countWords(pages: Nameable['pages']): Map<string, number> {
  const counts = new Map<string, number>();
  for (const page of pages) {
    for (const word of pathWords(page)) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return counts;
}

/** The first word of the file name, then each folder from the innermost out. */
function pathWords({ source, url }: Nameable['pages'][number]): Set<string> {
  const segments = (url === undefined ? source : pathOf(url)).split(/[\\/]/).filter(Boolean);
  const stem = slug((segments.pop() ?? '').replace(/\.[^.]*$/, ''));
  const firstWord = /^[\p{L}\p{M}]*/u.exec(stem)?.[0] ?? '';
  const words = [firstWord, ...segments.reverse().map(slug)];
  return new Set(words.filter((word) => /\p{L}\p{M}*\p{L}/u.test(word) && !EMPTY_WORDS.has(word)));
}

function pathOf(url: string): string {
  const path = URL.canParse(url) ? new URL(url).pathname : url;
  try {
    return decodeURIComponent(path);
  } catch {
    // Escapes in a legacy encoding: drop them rather than name a table after their hex digits.
    return path.replace(/%[0-9a-f]{2}/gi, '');
  }
}

function slug(text: string): string {
  const words =
    text
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  return [...words.join('-')].slice(0, MAX_NAME_LENGTH).join('').replace(/-$/, '');
}

/** What JSON calls its records, unless that says nothing of them. */
export function keyOfRows({ fields }: Pick<Nameable, 'fields'>): string | undefined {
  const list = rowListOf(fields);
  const isJson = list?.rules[0]?.each.includes('[path=');
  return isJson &&
    !/^(data|items|results?|records|hits|rows|edges|nodes|entries|docs|value|content|list|children)$/i.test(
      list?.name ?? '',
    )
    ? list?.name
    : undefined;
}
