import { CrawlerError } from './errors.js';
import { type FetchedPage, type Fetcher, header, type ResponseHead } from './fetcher.js';
import { mediaType } from './page-types.js';
import { isWebUrl, resolveUrl } from './urls.js';

/** What one request for a page brings: the page, or the URL that it redirects to. */
export type Answer = FetchedPage | URL;

const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);

export function isSuccess({ status }: ResponseHead): boolean {
  return status >= 200 && status < 300;
}

/** Makes one request. Throws a `CrawlerError` unless it brings a redirect or a page of an accepted type. */
export async function requestPage(
  fetcher: Fetcher,
  url: URL,
  accepts: (mediaType: string) => boolean,
  signal?: AbortSignal,
): Promise<Answer> {
  const wantsBody = (head: ResponseHead) => isSuccess(head) && accepts(mediaType(head));
  const response = await fetcher.fetch(url.href, { kind: 'page', named: true, wantsBody, signal });
  const target = redirectTarget(response, url);
  if (target) return target;
  if (!isSuccess(response)) throw new CrawlerError('http-status', explainStatus(response.status));
  if (!wantsBody(response)) {
    throw new CrawlerError('not-a-page', `It is ${mediaType(response)}, not a web page. Only HTML pages are read.`);
  }
  if (response.body.length === 0)
    throw new CrawlerError('not-a-page', 'The answer is empty. Check the address in a browser.');
  return { url: url.href, body: response.body, contentType: header(response, 'content-type') };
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

/** Takes each hop with `request`, which may throw to refuse it. `chain` holds the URLs requested so far. */
export async function followRedirects(
  start: URL,
  first: Answer,
  maxRedirects: number,
  request: (target: URL, chain: readonly URL[]) => Promise<Answer>,
): Promise<FetchedPage> {
  const chain = [start];
  let answer = first;
  while (answer instanceof URL) {
    const target = answer;
    if (chain.some((url) => url.href === target.href)) throw redirectLoop(target.href);
    if (chain.length > maxRedirects) {
      throw new CrawlerError(
        'too-many-redirects',
        `It redirects more than ${maxRedirects} times. Raise the limit (maxRedirects) to follow it further.`,
      );
    }
    try {
      answer = await request(target, chain);
    } catch (cause) {
      if (!(cause instanceof CrawlerError)) throw cause;
      throw new CrawlerError(cause.code, `It redirects to ${target.href}. ${cause.message}`, { cause });
    }
    chain.push(target);
  }
  return answer;
}

function redirectLoop(url: string): CrawlerError {
  return new CrawlerError(
    'too-many-redirects',
    `It redirects in a loop, back to ${url}. The site may need cookies or a log-in.`,
  );
}

function explainStatus(status: number): string {
  const answered = `The server answered ${status}`;
  if (status === 404 || status === 410) return `${answered}: there is no such page. Check the address.`;
  if (status === 401 || status === 403) {
    return `${answered}: it wants a log-in or turns crawlers away. If you may read the pages, save them from a browser.`;
  }
  if (status === 429) return `${answered}: too many requests. Try again later with a longer delay.`;
  if (status >= 500) return `${answered}: it has a fault or is overloaded. Try again later.`;
  return `${answered} instead of a page. Check the address in a browser.`;
}
