import { printChain } from './apply/locate.js';
import { spread, uniqueBy } from './collections.js';
import type { Template } from './format.js';
import type { ParsedPage, Region } from './page/parsed-page.js';
import { keyOf } from './page/token-index.js';
import { NAMING, ownTests } from './rules/tests.js';

/** Enough that a few changed names do not make a page look foreign. */
const MAX_LANDMARKS = 24;

/**
 * What the pages have in common around their values. The site's header and footer are left out:
 * its error pages and its other templates have those too.
 */
export function templateOf(pages: readonly ParsedPage[], places: readonly Region[]): Template {
  const tests = places.flatMap(({ page, from }) =>
    [from, ...page.ancestors(from)].flatMap((at) => {
      const everywhere = ownTests(page, at).filter(
        ({ test, strength }) =>
          strength > NAMING &&
          !/^(html|body|meta|title)$/.test(test.name ?? '') &&
          pages.every((each) => each.index.positions(test).length),
      );
      return everywhere.slice(0, 1).map(({ test }) => test);
    }),
  );
  const landmarks = spread(uniqueBy(tests, keyOf), MAX_LANDMARKS);
  return {
    pages: pages.length,
    landmarks: landmarks.map((test) => printChain({ from: 'start', landmarks: [[test]] })),
  };
}
