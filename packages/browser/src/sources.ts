// What a page is drawn by: its markup and its scripts. It is drawn the same way only while those stay the same.
import type { FetchResponse } from '@ternary/crawler';
import { digestOf } from '@ternary/crawler/internal';
import { appended } from './fetched-data.js';

const TAG_START = 'W/"rendered-';
const NOTE = /<!--ternary-script (\S+) -->/g;
/** A file that is named for its content changes only with its name, as `app.3f9a8c1d.js` does. */
const VERSIONED = /[/.-](?=[a-z]{0,40}\d)[\da-z]{8,}\.m?js$/i;

export const isSourceTag = (etag: string | undefined): boolean => etag?.startsWith(TAG_START) ?? false;

/** The scripts that `Sources.noted` has named in a page. */
export const scriptsIn = (html: string): string[] => Array.from(html.matchAll(NOTE), ([, url]) => url);

export class Sources {
  readonly #digests = new Map<string, string>();

  offer(url: URL, { status, body }: FetchResponse): void {
    if (!VERSIONED.test(url.pathname)) this.#digests.set(url.href, status === 200 ? digestOf(body) : '');
  }

  noted(html: string): string {
    const urls = [...this.#digests.keys()].sort();
    return appended(html, urls.map((url) => `<!--ternary-script ${url} -->`).join(''));
  }

  /** An ETag. It leaves out the tokens that each request for the markup gets anew. */
  tagWith(markup: Uint8Array): string {
    const text = Buffer.from(markup)
      .toString('latin1')
      .replace(/\snonce="[^"]*"|<meta [^<>]*csrf[^<>]*>/gi, '');
    return `${TAG_START}${digestOf(text + [...this.#digests].sort().join())}"`;
  }
}
