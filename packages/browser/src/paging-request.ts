// Which requests a scroll or a press may send. Whatever a button says, it gets no further than asking for more of a list.
import { mentionsAction, refusalOfAction } from '@ternary/crawler/internal';
import type { PausedRequest } from './paused-request.js';

const named = (names: string, value: string) =>
  new RegExp(`(?:^|[^a-z])(?:\\w*?[_-]?)(?:${names})\\]?"?\\s*[=:/]\\s*"?${value}`, 'i');
const PAGE = 'page(?:_?(?:no|nr|num|number|index))?|paged|pg|pn|seite|pagina';
const ANY_PAGE = named(PAGE, '\\d');
const LATER = [
  named(PAGE, '(?:[2-9]|\\d\\d)'),
  named('offset|skip|start|from', '[1-9]'),
  named('cursor|after|page_?token', '(?!null)[\\w%+/=-]'),
];
/** A body longer than this is an upload. */
const MAX_BODY_BYTES = 2 ** 20;

export interface Occasion {
  /** Whether the button says "more" or "next", or has made the list longer before. A scroll is trusted too. */
  readonly isTrusted: boolean;
  /** The paths of the page and of the JSON that it has read. */
  readonly paths: ReadonlySet<string>;
  /** The number of the next page, and of the items so far. */
  readonly numbers: readonly number[];
}

export function mayAskForMore({ url, method, body }: PausedRequest, { isTrusted, paths, numbers }: Occasion): boolean {
  if (method === 'OPTIONS') return true;
  if (refusalOfAction(url, true) || (body?.length ?? 0) > MAX_BODY_BYTES) return false;
  const text = body ? Buffer.from(body).toString() : '';
  const asked = `${url.pathname}&${new URLSearchParams(url.search).toString().replace(/%5D/g, ']')}&${text.slice(0, 20_000)}`;
  const isKnown = paths.has(url.pathname);
  const isLater = LATER.some((sign) => sign.test(asked)) || ((isKnown || isTrusted) && ANY_PAGE.test(asked));
  if (method === 'GET') {
    const values = [url.pathname.split('/').at(-1), ...url.searchParams.values()];
    const isCounted = values.some((value) => numbers.includes(Number(value)));
    return isTrusted || isLater || ((isKnown || isCounted) && !mentionsAction(url.pathname));
  }
  // As parameters, so that `{"action": "delete"}` is seen too.
  const parameters = text.replace(/"\s*:\s*"?/g, '=').replace(/"?\s*[,{}]\s*"?/g, '&');
  const acts = /\bmutation\b/.test(text) || refusalOfAction(new URL(`/?${parameters}`, url), true) !== undefined;
  return method === 'POST' && isLater && !acts && (isKnown || !mentionsAction(url.pathname));
}
