import type { PageLimits, Wrapper } from '@ternary/wrapper';
import { type Arrival, type Progress, unmatchedResult } from './arrival.js';
import { type Extraction, extractorOf } from './extractor.js';
import type { PageFile } from './page-file.js';
import { IN_TURN, PAGE_FAILED, type PageItem, type PageTask, type Pool } from './running/page-task.js';

export interface ExtractPagesOptions extends PageLimits {
  /** A field with less confidence than this, from 0 to 1, is left empty, with a warning. */
  minConfidence?: number;
  /** Default: the calling thread, with one page in memory at a time. */
  pool?: Pool;
  onProgress?(progress: Progress): void;
}

async function* itemsOf(
  arrivals: AsyncIterable<Arrival | PageFile> | Iterable<Arrival | PageFile>,
): AsyncGenerator<PageItem<Arrival | PageFile>> {
  for await (const input of arrivals) {
    if (input.type === 'file') yield { input, bytes: input.bytes, queued: input.queued ?? 0 };
    else if (input.type === 'page') yield { input, bytes: input.page.content.length, queued: input.queued ?? 0 };
    else yield { input, bytes: 0, queued: 0 };
  }
}

/** Exactly one result for each arrival, in order. */
export async function* extractPages(
  wrapper: Wrapper,
  arrivals: AsyncIterable<Arrival | PageFile> | Iterable<Arrival | PageFile>,
  options: ExtractPagesOptions = {},
): AsyncGenerator<Extraction> {
  const { maxBytes, maxDepth, minConfidence, pool = IN_TURN, onProgress } = options;
  const setup = { wrapper, options: { maxBytes, maxDepth, minConfidence } };
  const task: PageTask<Arrival | PageFile, Extraction> = {
    name: 'extract',
    perform: extractorOf(setup),
    setup: () => setup,
    failed(input, message) {
      const { source } = input.type === 'page' ? input.page : input;
      return { result: unmatchedResult(source, PAGE_FAILED, message, wrapper.fields), readable: false };
    },
  };
  let done = 0;
  for await (const [{ input, queued }, extraction] of pool.map(task, itemsOf(arrivals))) {
    done++;
    if (input.type === 'page' || input.type === 'file') onProgress?.({ stage: 'extract', done, total: done + queued });
    yield extraction;
  }
}
