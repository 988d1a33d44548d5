import { createHash } from 'node:crypto';
import type { FetchedPage } from './fetcher.js';

export interface Copy {
  readonly message: string;
  /** Whether the copy's links are still worth following. */
  readonly leadsOn: boolean;
}

/** Recognises pages that are byte for byte the same as an earlier one. */
export class Duplicates {
  /** From a body's digest to the first URL that had it. */
  readonly #originals = new Map<string, string>();
  readonly #copies = new Set<string>();

  /** Records a page, and describes it if it is a copy. */
  check(page: FetchedPage, referrer: string | undefined): Copy | undefined {
    const digest = createHash('sha256').update(page.body).digest('base64');
    const original = this.#originals.get(digest);
    if (original === undefined) {
      this.#originals.set(digest, page.url);
      return undefined;
    }
    this.#copies.add(page.url);
    // The same relative links lead elsewhere from another folder: /v1/ and /v2/ may share only their index. So a
    // copy's links are followed, but not from a copy that was reached from its original or from another copy.
    const leadsOn = referrer !== undefined && referrer !== original && !this.#copies.has(referrer);
    const grows =
      referrer === original && folderOf(page.url) !== folderOf(original) && page.url.startsWith(folderOf(original));
    const trap = ' That page links to it, one folder deeper: a trap in which a relative link could grow for ever.';
    return { message: `It is the same page as ${original}.${grows ? trap : ''}`, leadsOn };
  }
}

function folderOf(url: string): string {
  return new URL('.', url).href;
}
