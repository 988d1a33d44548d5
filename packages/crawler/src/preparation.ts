// Reads at once what several turns would read one by one. It only saves time.
import { notesAbout } from './duplicates.js';
import type { QueuedUrl } from './frontier.js';
import { CACHED, type Ledger } from './ledger.js';
import type { CrawlSettings } from './options.js';
import type { Answer } from './request.js';
import { normalizeUrl } from './urls.js';

/** Reads for as many of the first as the ledger's caches hold, and gives that number. A failed request has no answer. */
export async function prepare(
  ledger: Ledger,
  turns: readonly { readonly entry: QueuedUrl; readonly answer?: Answer }[],
  { maxLinkDepth }: CrawlSettings,
): Promise<number> {
  const [urls, keys] = [new Set<string>(), new Set<string>()];
  let count = 0;
  for (const { entry, answer } of turns) {
    if (urls.size > CACHED.urls / 2 || keys.size > CACHED.notes / 2) break;
    count++;
    const page = answer?.type === 'page' ? answer.page : undefined;
    for (const key of notesAbout(entry, page)) keys.add(key);
    if (answer?.type === 'redirect') urls.add(normalizeUrl(answer.target));
    if (!page) continue;
    if (page.outline.canonical) urls.add(page.outline.canonical);
    const { isLeaf, search } = entry.trail;
    if (!isLeaf && search === undefined && maxLinkDepth !== 0) for (const { url } of page.outline.links) urls.add(url);
  }
  await Promise.all([ledger.standings([...urls]), ledger.notes([...keys])]);
  return count;
}
