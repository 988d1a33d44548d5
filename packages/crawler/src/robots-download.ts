import { decode } from '@ternary/tokenizer';
import { BusyError, CrawlerError } from './errors.js';
import type { FetchOptions, FetchResponse } from './fetcher.js';
import { isSuccess, redirectTarget, retryAfterMs } from './statuses.js';

/** RFC 9309 §2.5 asks crawlers to read at least 500 KiB, and lets them ignore the rest. */
const MAX_ROBOTS_BYTES = 512 * 1024;

/** RFC 9309 §2.3.1.2: five redirects are followed, to any host. After more, the file counts as absent. */
const MAX_ROBOTS_REDIRECTS = 5;

/**
 * The text of an origin's robots.txt, which is empty when there is none (4xx). When it cannot be had (5xx, or no
 * answer), nothing may be crawled (RFC 9309 §2.3.1.4), and this throws a `CrawlerError`.
 */
export async function downloadRobots(
  origin: string,
  fetch: (url: URL, options: Omit<FetchOptions, 'named'>) => Promise<FetchResponse>,
): Promise<string> {
  let url = new URL('/robots.txt', origin);
  for (let redirects = 0; redirects <= MAX_ROBOTS_REDIRECTS; redirects++) {
    let response: FetchResponse;
    let target: URL | undefined;
    try {
      response = await fetch(url, {
        kind: 'file',
        wantsBody: isSuccess,
        truncateAtBytes: MAX_ROBOTS_BYTES,
      });
      target = redirectTarget(response, url);
    } catch (cause) {
      if (!(cause instanceof CrawlerError)) throw cause;
      if (cause.code === 'bad-redirect' || (cause.code === 'private-address' && redirects > 0)) return '';
      // A host that is down is down for every path, and a word about robots.txt would only mislead.
      if ((cause.code === 'connection' || cause.code === 'private-address') && redirects === 0) throw cause;
      throw new CrawlerError(
        cause.code,
        `The site's robots.txt has to be read first, and that failed. ${cause.message}`,
        { cause },
      );
    }
    // By the RFC a 429 is one more 4xx, but a server that asks for a pause has not said that it has no rules.
    if (response.status >= 500 || response.status === 429) {
      throw new BusyError(
        'robots',
        `The server answered ${response.status} for ${url.href}, and nothing may be crawled while that file is out of order. Try again later.`,
        response.status,
        retryAfterMs(response),
      );
    }
    if (!target) return isSuccess(response) ? wholeLines(response.body) : '';
    url = target;
  }
  return '';
}

/** A rule that was cut short would match more than its author meant. */
function wholeLines(body: Uint8Array): string {
  // The standard says UTF-8, but a byte-order mark overrules that: Notepad's "Unicode" must not allow everything.
  const { text } = decode(body, { contentType: 'text/plain; charset=utf-8' });
  if (body.length < MAX_ROBOTS_BYTES) return text;
  return text.slice(0, Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
}
