// A site with no network, so that what a crawl does at once does not depend on the machine's speed.
import type { Fetcher } from '../src/index.js';
import { page } from './site.js';

const ITEMS_OF_LIST = 40;

/** It has no robots.txt. */
export function instantFetcher(pageAt: (path: string) => string): Fetcher {
  return {
    async fetch(url, { kind }) {
      if (kind === 'file') return { status: 404, headers: {}, body: Buffer.of() };
      const body = Buffer.from(pageAt(url.slice(new URL(url).origin.length)));
      return { status: 200, headers: { 'content-type': 'text/html' }, body };
    },
    close: async () => {},
  };
}

/** A list of so many pages, each of which links to the next and to forty items. */
export function listsAndItems(path: string, lists: number): string {
  if (path.startsWith('/item/')) return page(path, '/');
  const number = Number(path.split('=')[1] ?? 1);
  const items = Array.from({ length: ITEMS_OF_LIST }, (_, nth) => `/item/${number}-${nth}`);
  return page(path, ...items, ...(number < lists ? [`/?page=${number + 1}`] : []));
}
