import { type Fingerprint, fingerprint } from '@ternary/learner';
import { TokenizerError, tokenize } from '@ternary/tokenizer';
import type { PageLimits } from '@ternary/wrapper';
import { type Arrivals, type Miss, noPagesError, type Progress, type SourcedPage } from './arrival.js';
import { pack } from './packed-page.js';

export interface CollectedPage {
  page: SourcedPage;
  fingerprint: Fingerprint;
}

export interface Collection {
  /** Never empty. In natural order of source, so that nothing later depends on which response came first. */
  pages: CollectedPage[];
  misses: Miss[];
}

/** Reads every page once, and keeps only its compressed bytes and its fingerprint: tokens are many times larger. */
export async function collect(
  arrivals: Arrivals,
  limits: PageLimits,
  onProgress?: (progress: Progress) => void,
): Promise<Collection> {
  const pages: CollectedPage[] = [];
  const misses: Miss[] = [];
  for await (const arrival of arrivals) {
    if (arrival.type !== 'page') {
      misses.push(arrival);
      continue;
    }
    const { page, queued = 0 } = arrival;
    try {
      const tokens = tokenize(page.content, { ...limits, contentType: page.contentType });
      pages.push({ page: pack(page), fingerprint: fingerprint(tokens) });
    } catch (error) {
      if (!(error instanceof TokenizerError)) throw error;
      misses.push({ type: 'unreadable', source: page.source, reason: error.code, message: error.message });
    }
    onProgress?.({ stage: 'read', done: pages.length, total: pages.length + queued });
  }
  if (pages.length === 0) throw noPagesError(misses);
  const { compare } = new Intl.Collator('en', { numeric: true });
  // The collator ties `01` with `1`.
  pages.sort(({ page: a }, { page: b }) => compare(a.source, b.source) || (a.source < b.source ? -1 : 1));
  return { pages, misses };
}
