import { learn, type PageLimits, type Wrapper } from '@ternary/wrapper';
import { type Arrivals, type Miss, noPagesError, type Progress, type SourcedPage } from './arrival.js';
import { pack } from './packed-page.js';

export interface LearnWrapperOptions extends PageLimits {
  onProgress?(progress: Progress): void;
  /** Called for each page that could not be read or is not of the main template. */
  onWarning?(warning: { code: string; message: string; source?: string }): void;
}

export interface Learnt {
  wrapper: Wrapper;
  /** The pages that arrived, held compressed, for trying the wrapper on. */
  pages: readonly SourcedPage[];
}

/** Learns one wrapper, for the template that most of the pages share. */
export async function learnWrapper(arrivals: Arrivals, options: LearnWrapperOptions = {}): Promise<Learnt> {
  const { onProgress, onWarning, maxBytes, maxDepth } = options;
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
  for (const { reason, message, source } of misses) onWarning?.({ code: reason, message, source });
  onProgress?.({ stage: 'learn', done: 0, total: 1 });
  return { wrapper: learn(pages, { maxBytes, maxDepth, onWarning }), pages };
}
