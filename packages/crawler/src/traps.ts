// Signs in URLs that a site makes up pages without end.
import type { Refusal } from './errors.js';
import { parametersOf, withoutQuery } from './urls.js';

/** `/src/main/main/` and `/en/docs/en/docs/` exist; a third round of the same folders is a relative link gone wrong. */
const MAX_REPEATS = 2;
/** One name comes up again more often by chance, as in `/1/1/1/` for a chapter, section and verse. */
const MAX_SEGMENT_REPEATS = 4;
/** Twice the depth of the deepest source trees. */
const MAX_SEGMENTS = 32;

export function growthIn(url: URL): Refusal | undefined {
  const segments = url.pathname.split('/').slice(1);
  if (segments.length > MAX_SEGMENTS) return trap(`a growing path, by now more than ${MAX_SEGMENTS} folders deep`);
  for (let size = 1; size * (MAX_REPEATS + 1) <= segments.length; size++) {
    const longest = size * (size === 1 ? MAX_SEGMENT_REPEATS : MAX_REPEATS);
    for (let i = size, run = 0; i < segments.length; i++) {
      run = segments[i] === segments[i - size] ? run + 1 : 0;
      if (run >= longest)
        return trap(`a growing path, which repeats /${segments.slice(i + 1 - size, i + 1).join('/')}`);
    }
  }
  const counts = new Map<string, number>();
  for (const parameter of parametersOf(url.search)) {
    const count = (counts.get(parameter) ?? 0) + 1;
    if (count > MAX_REPEATS) return trap(`a growing query, which repeats ${parameter}`);
    counts.set(parameter, count);
  }
  return /%(?:25){3}|(?:amp(?:;|%3B)){3}/.test(url.search) ? trap('a growing query, escaped over and over') : undefined;
}

/** `option` is the limit that decides, if one does. */
export function trap(kind: string, option?: string): Refusal {
  const wayOut = option ? ' Raise the limit to go further.' : '';
  return { reason: 'trap', message: `It looks like a crawler trap: ${kind}.${wayOut}`, option };
}

/** A year and a month, perhaps with a day, that ends the path or is a parameter's value. */
const DATE = /(?<!\d)(?:1[6-9]|2\d)\d\d[-/_](?:0?[1-9]|1[0-2])(?:[-/_]\d\d?)?(?:\/|\.\w+)?(?:$|[?&])/;
const DATE_PARAMETER =
  /[?&](?:\w+_)?(?:date|day|week|month|year)=-?\d|[?&]y=\d{4}(?:&|$)|calendar\b[^?]*[/?=]-?\d+\/?$/i;

export function isDated(url: string): boolean {
  return DATE.test(url) || DATE_PARAMETER.test(url);
}

/** A parameter that picks one item, on sites where lists and items share a path such as `/index.php`. */
const ITEM_PARAMETER = /^(?:id|pid|sku|(?:item|products?|article|post|topic|entry)(?:_?id)?)=/i;

/**
 * How many filters a link has put on a list, given that number for the page that it is on. A link that keeps the
 * page's parameters and adds to them adds filters, and one that changes or drops a single parameter keeps the rest.
 */
export function filtersOf(link: string, page: string, onPage: number): number {
  if (!link.includes('?') || !page.includes('?') || withoutQuery(link) !== withoutQuery(page)) return 0;
  const [before, after] = [new Set(parametersOf(page)), parametersOf(link)];
  const added = after.filter((parameter) => !before.has(parameter));
  const dropped = before.size - (after.length - added.length);
  if (dropped > Math.min(onPage, 1) || added.some((parameter) => ITEM_PARAMETER.test(parameter))) return 0;
  return onPage + Math.min(added.length, 1) - dropped;
}

const LANGUAGES = 'en de fr es it pt nl sv da nb fi pl cs hu ro tr ru uk el id'.split(' ');
let dateWords: ReadonlySet<string> | undefined;

/** The names of months and weekdays. */
function namesOfDates(): Set<string> {
  const formats = LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).flatMap((style) =>
      [{ month: style }, { month: style, day: 'numeric', weekday: style } as const].map(
        (parts) => new Intl.DateTimeFormat(language, parts),
      ),
    ),
  );
  const days = Array.from({ length: 12 }, (_, month) => new Date(2024, month, 15));
  return new Set(
    formats.flatMap((format) =>
      days.flatMap(
        (day) =>
          format
            .format(day)
            .toLowerCase()
            .match(/\p{L}+/gu) ?? [],
      ),
    ),
  );
}

/** Whether a word of a dated page may be just its date, or a cell of its month's grid. */
export function spellsDate(word: string, url: string): boolean {
  dateWords ??= namesOfDates();
  if (!/\d/.test(word)) return dateWords.has(word.toLowerCase());
  const own = (url.replace(/^\w+:\/\/[^/]*/, '').match(/\d+/g) ?? []).map(Number);
  const isOfDay = /\d{4}[-/_]\d\d?[-/_]\d/.test(url);
  return own.includes(Number(word)) || (!isOfDay && (Number(word) <= 53 || word.length === 4));
}

/** No archive has anything for next year. */
export function isFarAhead(url: string): boolean {
  return Number(/\d{4}/.exec(DATE.exec(url)?.[0] ?? '')?.[0]) > new Date().getFullYear();
}
