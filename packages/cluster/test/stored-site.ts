// Stored pages that are large enough to be worth sharing, and a pass over them that a test can step into.
import { isDeepStrictEqual } from 'node:util';
import type { Site, Store, StoredPage } from '@ternary/store';
import type { TaskBoard } from '@ternary/store/internal';
import { contentReaderOf, type PageToIndex } from '../../pipeline/src/indexing/page-content.js';
import { SharedPool } from '../../pipeline/src/running/shared-pool.js';

/** Two to a chunk, and more chunks than are offered at a time. */
export const PAGES = 36;

export const ADDRESS = 'http://shop.test/';

export async function storePages(store: Store): Promise<StoredPage[]> {
  const site = await store.site(ADDRESS);
  const run = await site.claimRun({ resume: [] });
  const pageOf = (nth: number) => ({
    source: `http://shop.test/${nth}`,
    content: Buffer.from(`<title>Tea ${nth}</title><a href="/${nth + 1}">Next</a><!--${' '.repeat(2 ** 20)}-->`),
  });
  await run.add(Array.from({ length: PAGES }, (_, nth) => pageOf(nth))).finally(() => run.release());
  const pages: StoredPage[] = [];
  for await (const page of site.pages()) pages.push(page);
  return pages;
}

/** Gives a function that reads the pages as for the index, and calls `meanwhile` after the first, with the rest on offer. */
export function reading(pages: readonly StoredPage[], board: TaskBoard, site: Site) {
  const inputs = pages.map((page) => ({ page, identity: page.source }));
  const reader = contentReaderOf({});
  const expected = inputs.map(reader);
  async function* chunks() {
    for (const [nth, input] of inputs.entries())
      yield { input, bytes: input.page.content.length, queued: inputs.length - nth - 1 };
  }
  return async (meanwhile: () => Promise<unknown>) => {
    let byOwner = 0;
    const perform = (input: PageToIndex) => {
      byOwner++;
      return expected[inputs.indexOf(input as (typeof inputs)[number])];
    };
    const task = { name: 'index', perform, setup: () => ({}), failed: () => undefined };
    const outputs: unknown[] = [];
    for await (const [, output] of new SharedPool(board, site.id).map(task, chunks()))
      if (outputs.push(output) === 1) await meanwhile();
    return { byOwner, isRight: isDeepStrictEqual(outputs, expected) };
  };
}
