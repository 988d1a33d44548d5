// From where on a site's pages each page is linked. The pages that one list links to are of one kind.
import { type Fingerprint, partsOf } from './fingerprint.js';
import { mix } from './hash.js';

/** For each page, the paths of the elements that link to it from other pages. A link that most pages have is a menu's, and is left out. */
export function linkersOf(fingerprints: readonly Fingerprint[]): Set<number>[] {
  const pages = fingerprints.map(partsOf);
  const linkers = new Map(pages.map(({ address }) => [address[0], new Set<number>()]));
  const found = new Map<number, { path: number; target: number; pages: number; last: number }>();
  for (const [page, { address, links }] of pages.entries()) {
    for (let at = 0; at < links.length; at += 2) {
      const [path, target] = [links[at], links[at + 1]];
      if (target === address[0] || !linkers.has(target)) continue;
      const link = found.get(mix(path, target)) ?? { path, target, pages: 0, last: -1 };
      if (link.last !== page) link.pages++;
      link.last = page;
      found.set(mix(path, target), link);
    }
  }
  for (const link of found.values()) if (2 * link.pages < pages.length) linkers.get(link.target)?.add(link.path);
  return pages.map(({ address }) => linkers.get(address[0]) as Set<number>);
}
