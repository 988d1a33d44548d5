// What a response's status means.
import { BusyError, CrawlerError } from './errors.js';
import { header, type Pace, type ResponseHead } from './fetcher.js';
import { isWebUrl, resolveUrl } from './urls.js';

const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);
/** These two say that the server cannot ever do it. */
const LASTING_FAULTS = new Set([501, 505]);

export function isSuccess({ status }: ResponseHead): boolean {
  return status >= 200 && status < 300;
}

/** Where a response redirects to, if it is a redirect. */
export function redirectTarget(head: ResponseHead, from: URL): URL | undefined {
  if (!REDIRECT_STATUSES.has(head.status)) return undefined;
  const location = header(head, 'location');
  // Headers arrive as one character a byte. Escaping the bytes keeps an address that was sent as raw UTF-8.
  const escaped = location?.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  const target = escaped ? resolveUrl(escaped, from.href) : undefined;
  if (target && isWebUrl(target)) return target;
  throw new CrawlerError(
    'bad-redirect',
    `It redirects to "${location ?? ''}", which is not a web address. Check the address in a browser.`,
  );
}

/** A date in the form of asctime names no zone, and is in GMT too (RFC 9110 §5.6.7). */
const timeOf = (date: string) => Date.parse(date.replace(/:\d\d \d{4}$/, '$& GMT'));

/** RFC 9110 §10.2.3: seconds, or a date. That is held against the server's own clock, which may differ from ours. */
export function retryAfterMs(head: ResponseHead): number | undefined {
  const value = header(head, 'retry-after')?.trim() ?? '';
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value) * 1000;
  const wait = timeOf(value) - (timeOf(header(head, 'date') ?? '') || Date.now());
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** How long a host wants to be left alone after this answer, if it does. */
export function pauseAfter(head: ResponseHead, { retryDelayMs }: Pace): number | undefined {
  const { status } = head;
  const asked = status === 429 || status === 503 ? retryAfterMs(head) : undefined;
  // A 503 with no Retry-After is as often one broken page as a host under load.
  return asked ?? (status === 429 ? retryDelayMs : undefined);
}

export function statusError(head: ResponseHead): CrawlerError {
  const { status } = head;
  const message = explainStatus(status);
  if (status === 408 || status === 429 || (status >= 500 && !LASTING_FAULTS.has(status))) {
    return new BusyError('http-status', message, status, retryAfterMs(head));
  }
  return new CrawlerError(status === 404 || status === 410 ? 'not-found' : 'http-status', message, { cause: status });
}

/** Whether the server found fault with what was asked, and not with who asked. */
export function isBadRequest({ cause }: CrawlerError): boolean {
  return cause === 400 || cause === 416 || cause === 422;
}

/** Whether an error comes of an answer that finds fault with who asked. */
export function isUnauthorized(error: unknown): boolean {
  return error instanceof Error ? isUnauthorized(error.cause) : error === 401 || error === 403;
}

function explainStatus(status: number): string {
  const answered = `The server answered ${status}`;
  if (status === 404 || status === 410) return `${answered}: there is no such page. Check the address.`;
  if (status === 401 || status === 403) {
    return `${answered}: it wants a log-in or turns crawlers away. If you may read it, give your cookies or a token in a header, or save the pages from a browser.`;
  }
  if (status === 429) return `${answered}: too many requests. Try again later with a longer delay.`;
  if (status >= 500) return `${answered}: it has a fault or is overloaded. Try again later.`;
  return `${answered} instead of a page. Check the address in a browser.`;
}
