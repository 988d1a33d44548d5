import type { NewMiss, NewPage, Run } from '@ternary/store/internal';
import type { Arrival, Arrivals, ArrivedMiss, Progress, SourcedPage } from './arrival.js';

/** Pages are stored in transactions of up to this many, or this many bytes. */
const BATCH = { items: 100, bytes: 4 * 2 ** 20 };

export interface Control {
  /** Stops the work, which then throws the signal's reason. What was done stays done. */
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** Where a site's pages come from. */
export interface Source {
  /** Names the site in the store. */
  readonly address: string;
  /** JSON of whatever decides which pages it gives. An unfinished run is taken up only with the same. */
  readonly settings?: unknown;
  /** What `settings` would be without its restrictions. */
  readonly widest?: unknown;
  /** The most pages that it puts in a run, if the rest stay queued. */
  readonly maxPages?: number;
  /** What makes a page the same page in another run. Default: its source. */
  identityOf?(source: string): string;
  /**
   * Puts its pages in the run, or the rest of them.
   * @internal
   */
  read(run: Run, control: Control): Promise<void>;
}

export function storable({ source, url, content, contentType, fetchedAt }: SourcedPage, identity?: string): NewPage {
  // A byte-order mark outranks whatever encoding the text declares.
  const bytes = typeof content === 'string' ? Buffer.from(content.replace(/^\uFEFF?/, '\uFEFF')) : content;
  return { source, identity, url, content: bytes, contentType, fetchedAt };
}

/** The stored page, if an archive says of it that it has not changed. */
async function revisited(run: Run, miss: ArrivedMiss, identity: string): Promise<NewPage | undefined> {
  const page = miss.isCopyOf && (await run.pageAt(identity));
  if (!page || !miss.isCopyOf?.(page.content)) return undefined;
  return storable({ ...page, fetchedAt: miss.fetchedAt }, identity);
}

/** Pages that cost nothing to read again, such as files. So an unfinished run reads them from the start. */
export function savedPages(
  address: string,
  arrivals: () => Arrivals,
  identityOf: (source: string) => string = (source) => source,
): Source {
  async function itemOf(arrival: Arrival, run: Run): Promise<NewPage | NewMiss> {
    if (arrival.type === 'page') return storable(arrival.page, identityOf(arrival.page.source));
    const identity = identityOf(arrival.source);
    return (await revisited(run, arrival, identity)) ?? { ...arrival, identity };
  }
  return {
    address,
    identityOf,
    async read(run, { signal, onProgress }) {
      await run.rewind();
      const batch: (NewPage | NewMiss)[] = [];
      let [done, bytes] = [0, 0];
      for await (const arrival of arrivals()) {
        signal?.throwIfAborted();
        batch.push(await itemOf(arrival, run));
        if (arrival.type === 'page') {
          bytes += arrival.page.content.length;
          onProgress?.({ stage: 'read', done: ++done, total: done + (arrival.queued ?? 0) });
        }
        if (batch.length < BATCH.items && bytes < BATCH.bytes) continue;
        await run.add(batch.splice(0));
        bytes = 0;
      }
      await run.add(batch);
    },
  };
}

/** As a crawl has it. */
export const DEFAULT_MAX_PAGES = 1000;
