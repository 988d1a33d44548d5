import { type Fingerprint, fingerprint } from '@ternary/learner';
import { TokenizerError, type Tokens, tokenize } from '@ternary/tokenizer';
import type { PageLimits } from '@ternary/wrapper';
import { type Arrivals, type Miss, noPagesError, type Progress, type SourcedPage } from './arrival.js';
import { pack } from './packed-page.js';

/** A title is kept only to name a table, and few are longer than this. */
const TITLE_LENGTH = 200;

export interface CollectedPage {
  page: SourcedPage;
  title: string;
  fingerprint: Fingerprint;
}

export interface Collection {
  /** Never empty. In natural order of source, so that nothing later depends on which response came first. */
  pages: CollectedPage[];
  misses: Miss[];
}

/** Reads every page once, and keeps only its compressed bytes, title and fingerprint: tokens are many times larger. */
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
      pages.push({ page: pack(page), title: titleOf(tokens), fingerprint: fingerprint(tokens) });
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

function titleOf(tokens: Tokens): string {
  for (let i = 0; i + 1 < tokens.length; i++) {
    // Copied, because a slice would keep the whole decoded page alive.
    if (tokens.name(i) === 'title') return [...tokens.text(i + 1).slice(0, TITLE_LENGTH)].join('');
  }
  return '';
}
