// The seam between a use case, which says what to make of each page, and a pool, which says where.
import type { UnreadPage } from '@ternary/store/internal';

/** What a pool weighs its work by. */
export interface Load {
  /** The size of the page. */
  readonly bytes: number;
  /** How many more are likely to follow. */
  readonly queued: number;
}

/** Work on one page at a time. Inputs, outputs and the setup must survive a structured clone. */
export interface PageTask<Input, Output> {
  /** Its key in `PAGE_TASKS`, from which a worker makes the twin of `perform`. */
  readonly name: string;
  perform(input: Input): Output | Promise<Output>;
  /** All that a worker needs besides the pages. It is not asked for if none is used. */
  setup(): unknown;
  /** Stands in for the output of a page that broke whoever worked on it. */
  failed(input: Input, message: string): Output;
}

/**
 * Only `input` travels. Its `page` may be left to whoever works on it, who reads that from `stored`. Whatever else the
 * caller puts here comes back with the output.
 */
export type PageItem<Input> = Load &
  (
    | { readonly input: Input; readonly stored?: undefined }
    | { readonly input: Omit<Input, 'page'>; readonly stored: UnreadPage }
  );

export async function inputOf<Input>(item: PageItem<Input>): Promise<Input> {
  return item.stored ? ({ ...item.input, page: await item.stored.read() } as Input) : item.input;
}

/** Where the work on single pages is done. A `WorkerPool` is one. */
export interface Pool {
  /**
   * One output for each item, in order. It may read ahead, by a bounded amount.
   * @internal
   */
  map<Input, Output, Each extends PageItem<Input>>(
    task: PageTask<Input, Output>,
    items: AsyncIterable<Each>,
  ): AsyncGenerator<readonly [Each, Output]>;
}

/** The reason code of a page for which `failed` stood in. */
export const PAGE_FAILED = 'page-failed';

/** An overflow, or a bug that this page alone sets off. The packages' own errors are about the whole job. */
export function faultOfPage(error: unknown): string {
  if (error instanceof RangeError || error instanceof TypeError) return `Ternary failed on this page: ${error.message}`;
  throw error;
}

export async function performHere<Input, Output>(task: PageTask<Input, Output>, input: Input): Promise<Output> {
  try {
    return await task.perform(input);
  } catch (error) {
    return task.failed(input, faultOfPage(error));
  }
}

/** The calling thread does it all, with one page in memory at a time. */
export const IN_TURN: Pool = {
  async *map(task, items) {
    for await (const item of items) yield [item, await performHere(task, await inputOf(item))];
  },
};
