// Stored pages that are large enough to be worth sharing, and a pass over them that a test can step into.
import { isDeepStrictEqual } from 'node:util';
import type { Site, Store, StoredPage } from '@ternary/store';
import type { TaskBoard } from '@ternary/store/internal';
import { expect, vi } from 'vitest';
import { unmatchedResult } from '../../pipeline/src/arrival.js';
import { indexerOf, type PageToIndex } from '../../pipeline/src/indexing/page-content.js';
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
export async function reading(pages: readonly StoredPage[], board: TaskBoard, site: Site) {
  const record = { tableId: null, lang: undefined, result: unmatchedResult('', '', '') };
  const template = { content: { frame: [] }, boilerplate: new Set<string>() };
  const setup = { limits: {}, models: new Map([[null, { address: ADDRESS, template }]]) };
  const [indexer, inputOf] = [
    indexerOf(setup),
    ({ source }: StoredPage) => ({ record, identity: source, hasLinks: false }),
  ];
  const expected = await Promise.all(pages.map((page) => indexer({ ...inputOf(page), page })));
  async function* items() {
    for (const [nth, page] of pages.entries()) {
      const stored = { key: { id: page.id, edition: 'latest' as const, digest: page.digest }, read: async () => page };
      yield { input: inputOf(page), stored, bytes: page.content.length, queued: pages.length - nth - 1 };
    }
  }
  return async (meanwhile: () => Promise<unknown>) => {
    let byOwner = 0;
    const perform = ({ page }: PageToIndex) => {
      byOwner++;
      return expected[pages.findIndex(({ id, digest }) => id === page?.id && digest === page.digest)];
    };
    const reads = vi.spyOn(board, 'pages').mockClear();
    const task = { name: 'index', perform, setup: () => setup, failed: () => undefined };
    const outputs: unknown[] = [];
    for await (const [, output] of new SharedPool(board, site.id).map(task, items()))
      if (outputs.push(output) === 1) await meanwhile();
    // The owner reads no page that another has done.
    expect(reads.mock.calls.flat(2)).toHaveLength(byOwner);
    return { byOwner, isRight: isDeepStrictEqual(outputs, expected) };
  };
}
