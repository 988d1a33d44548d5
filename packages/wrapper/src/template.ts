import type { TokenTest } from '@ternary/expressions';
import { printChain } from './apply/locate.js';
import { spread, uniqueBy } from './collections.js';
import type { Template } from './format.js';
import { looksLikeLabel } from './page/labels.js';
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
  const around = ({ page, from }: Region): TokenTest[][] => {
    const elements = [from, ...page.ancestors(from)].filter(
      (at) => !/^(html|body|meta|title)$/.test(page.tokens.name(at)),
    );
    const label = page.textBefore(from);
    return [
      ...elements.map((at) => ownTests(page, at).flatMap(({ test, strength }) => (strength > NAMING ? [test] : []))),
      label >= 0 && looksLikeLabel(page, label) ? [{ text: page.tokens.text(label) }] : [],
    ];
  };
  const tests = places
    .flatMap(around)
    .flatMap(
      (alternatives) => alternatives.find((test) => pages.every((page) => page.index.positions(test).length)) ?? [],
    );
  const landmarks = spread(uniqueBy(tests, keyOf), MAX_LANDMARKS);
  return {
    pages: pages.length,
    landmarks: landmarks.map((test) => printChain({ from: 'start', landmarks: [[test]] })),
  };
}
