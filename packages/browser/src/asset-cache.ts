import type { FetchResponse } from '@ternary/crawler';
import { MAX_CACHED_BYTES } from './limits.js';

/** Counted for each entry besides its body, so that empty files cannot fill memory with their URLs and headers. */
const ENTRY_BYTES = 16 * 1024;

/** A site's scripts and style sheets. Intercepted requests pass Chromium's cache by, and each page would fetch them anew. */
export class AssetCache {
  /** The least recently used first. */
  readonly #entries = new Map<string, FetchResponse>();
  #bytes = 0;

  get(key: string): FetchResponse | undefined {
    const response = this.#entries.get(key);
    if (response) this.offer(key, response);
    return response;
  }

  offer(key: string, response: FetchResponse): void {
    if (!isStatic(response)) return;
    this.#drop(key);
    this.#entries.set(key, response);
    this.#bytes += response.body.length + ENTRY_BYTES;
    for (const oldest of this.#entries.keys()) {
      if (this.#bytes <= MAX_CACHED_BYTES) break;
      this.#drop(oldest);
    }
  }

  #drop(key: string): void {
    const response = this.#entries.get(key);
    if (response) this.#bytes -= response.body.length + ENTRY_BYTES;
    this.#entries.delete(key);
  }
}

/** Whether the headers are those of a file, and not of a script that is written for each request. */
function isStatic({ status, headers }: FetchResponse): boolean {
  const control = String(headers['cache-control']);
  if (status !== 200 || headers['set-cookie'] || /no-store|no-cache/i.test(control)) return false;
  if (/\*|cookie|referer|authorization/i.test(String(headers.vary))) return false;
  return /max-age=[1-9]/i.test(control) || 'last-modified' in headers || 'etag' in headers;
}
