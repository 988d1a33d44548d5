import type { Miss } from '@ternary/store';
import { type Arrivals, noPagesError, type Progress, type SourcedPage } from './arrival.js';
import { pack } from './packed-page.js';

interface Listeners {
  onProgress?(progress: Progress): void;
  onWarning?(warning: { code: string; message: string; source?: string; option?: string }): void;
}

/** The pages that arrive, held compressed, with a warning for each miss. Fails if there is none. */
export async function gather(arrivals: Arrivals, { onProgress, onWarning }: Listeners): Promise<SourcedPage[]> {
  const pages: SourcedPage[] = [];
  const misses: Miss[] = [];
  for await (const arrival of arrivals) {
    if (arrival.type !== 'page') {
      misses.push(arrival);
      continue;
    }
    pages.push(pack(arrival.page));
    onProgress?.({ stage: 'read', done: pages.length, total: pages.length + (arrival.queued ?? 0) });
  }
  if (pages.length === 0) throw noPagesError(misses);
  for (const { reason, message, source, option } of misses) onWarning?.({ code: reason, message, source, option });
  return pages;
}
