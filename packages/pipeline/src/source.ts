import type { NewPage, Run } from '@ternary/store/internal';
import type { Arrival, Arrivals, Progress, SourcedPage } from './arrival.js';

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

export function storable({ source, url, content, contentType }: SourcedPage, identity?: string): NewPage {
  if (typeof content !== 'string') return { source, identity, url, content, contentType };
  // A byte-order mark outranks whatever encoding the text declares.
  return { source, identity, url, content: Buffer.from(content.replace(/^\uFEFF?/, '\uFEFF')), contentType };
}

/** Pages that cost nothing to read again, such as files. So an unfinished run reads them from the start. */
export function savedPages(
  address: string,
  arrivals: () => Arrivals,
  identityOf: (source: string) => string = (source) => source,
): Source {
  const itemOf = (arrival: Arrival) =>
    arrival.type === 'page'
      ? storable(arrival.page, identityOf(arrival.page.source))
      : { ...arrival, identity: identityOf(arrival.source) };
  return {
    address,
    identityOf,
    async read(run, { signal, onProgress }) {
      await run.rewind();
      const batch: ReturnType<typeof itemOf>[] = [];
      let [done, bytes] = [0, 0];
      for await (const arrival of arrivals()) {
        signal?.throwIfAborted();
        batch.push(itemOf(arrival));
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
