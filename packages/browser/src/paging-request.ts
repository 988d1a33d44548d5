// Which requests a scroll or a press may send. Whatever a button says, it gets no further than asking for more of a list.
import { isCommand, mentionsAction, namesMore, positionNamed, refusalOfAction } from '@ternary/crawler/internal';
import type { PausedRequest } from './paused-request.js';

/** A body longer than this is an upload. */
const MAX_BODY_BYTES = 2 ** 20;
/** A query may hold JSON, which may hold a query. */
const MAX_NESTING = 3;
const FIELD = /name="([^"]{1,100})"\r\n\r\n([^\r]{0,200})/g;
const ARGUMENT = /\b(\w{1,30}) ?: ?"?([\w+/=-]{1,200})/g;

/**
 * A scroll, a button worded as "more" and one that has brought records are sure to ask for `more`. One worded as `next`
 * may be a step of something else, and a `guess` may be anything.
 */
export type Trust = 'more' | 'next' | 'guess';

export interface Occasion {
  readonly trust: Trust;
  /** The page, and the JSON that it has read. */
  readonly seen: readonly URL[];
  readonly nextPage: number;
  /** How many the list has so far. */
  readonly items: number;
}

type Parameter = [name: string, value: string];

/** Of a query, a form, JSON or GraphQL. */
function parametersIn(text: string, depth = 0): Parameter[] {
  let found: Parameter[] = [];
  const pairs = (pattern: RegExp) => Array.from(text.matchAll(pattern), ([, name, value]): Parameter => [name, value]);
  try {
    JSON.parse(text, (name, value) => (name && typeof value !== 'object' ? found.push([name, String(value)]) : value));
  } catch {
    found = text.startsWith('--')
      ? pairs(FIELD)
      : /^[^=]*[({]/.test(text)
        ? pairs(ARGUMENT)
        : [...new URLSearchParams(text)];
  }
  const inner = depth < MAX_NESTING ? found.filter(([, value]) => /[={]/.test(value)) : [];
  return found.concat(inner.flatMap(([, value]) => parametersIn(value, depth + 1)));
}

/** Undefined if it is no request for more. It is `unsafe` if it looks like one, but may as well act. */
export function judgePaging(
  { url, method, body = new Uint8Array() }: PausedRequest,
  { trust, seen, nextPage, items }: Occasion,
): 'safe' | 'unsafe' | undefined {
  if (method === 'OPTIONS') return 'safe';
  if (!/^(GET|POST)$/.test(method) || body.length > MAX_BODY_BYTES) return undefined;
  const text = Buffer.from(body).toString();
  const sent = [...parametersIn(url.search.slice(1)), ...parametersIn(text)];
  if (/\bmutation\b/.test(text) || refusalOfAction(new URL(`?${new URLSearchParams(sent)}`, url), true))
    return undefined;

  const [, folder = '', last = ''] = /([a-z]{0,20})[/_-]?(\d{1,9})(?:\/|\.\w{1,5})?$/i.exec(url.pathname) ?? [];
  const earlier = seen.filter(({ origin, pathname }) => origin === url.origin && pathname === url.pathname);
  const isKnown = earlier.length > 0;
  const isCount = (value: string) => value === String(nextPage) || value === String(items);
  // What acts on a page names that page, and not the next. But pages may count from 0.
  const isLater = [...sent, [folder, last]].some(([name, value]) => {
    const position = positionNamed(name);
    if (position === 'page') return trust === 'guess' ? value === String(nextPage) : /^\d+$/.test(value);
    return position === 'offset' ? /^[1-9]/.test(value) : position === 'cursor' && value !== '';
  });
  const isWorded = namesMore(url.pathname) || sent.some(([name, value]) => isCommand(name) && namesMore(value));
  const mayAct =
    (!isKnown && mentionsAction(url.pathname)) || (trust === 'guess' && sent.some(([name]) => isCommand(name)));
  if (method === 'POST') {
    if (isLater && (isWorded || (!mayAct && (isKnown || trust !== 'guess')))) return 'safe';
    return isLater || (trust === 'more' && sent.some(([, value]) => value === String(items))) ? 'unsafe' : undefined;
  }
  const isRepeat = earlier.some(({ searchParams }) =>
    [...url.searchParams].every(
      ([name, value]) => searchParams.has(name, value) || positionNamed(name) || isCount(value),
    ),
  );
  const isTurn = trust === 'next' && (isKnown || isCount(last));
  if (trust === 'more' || isRepeat || isWorded || ((isLater || isTurn) && !mayAct)) return 'safe';
  return isLater ? 'unsafe' : undefined;
}
