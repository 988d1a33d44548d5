import type { TokenTest } from '@ternary/expressions';
import { looksLikeLabel } from '@ternary/page';
import { spread, uniqueBy } from '../collections.js';
import type { Field, Template } from '../format.js';
import { backdropOf } from '../recover/backdrop.js';
import { findingOf } from '../recover/scorer.js';
import { NAMING, ownTests } from '../rules/tests.js';
import { strikerOf } from '../run/current.js';
import { printChain } from '../run/locate.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { exposureOf, sizeOf } from '../view/prominence.js';
import { keyOf } from '../view/token-index.js';

/** Enough that a few changed names do not make a page look foreign. */
const MAX_LANDMARKS = { content: 24, chrome: 10 };
const OF_EVERY_PAGE = /^(html|head|body|meta|title)$/;

function namesOf(page: ParsedPage, at: number): TokenTest[] {
  if (OF_EVERY_PAGE.test(page.tokens.name(at))) return [];
  return ownTests(page, at).flatMap(({ test, strength }) =>
    strength > NAMING && Object.keys(test).length > 1 ? [test] : [],
  );
}

/** For each thing around a value, the tests that would tell it. */
function surroundingsOf({ page, from }: Region): TokenTest[][] {
  const around = [from, ...page.ancestors(from)].filter((at) => !page.isText(at));
  const label = page.textBefore(from);
  // A template with no names at all is still told by its tags.
  const tags = around
    .slice(0, 3)
    .reduceRight<TokenTest | undefined>(
      (parent, at) => ({ name: page.tokens.name(at), ...(parent && { parent }) }),
      undefined,
    );
  const named = around.map((at) => namesOf(page, at));
  return [
    ...named,
    tags && !named.slice(0, 2).some((tests) => tests.length) && !OF_EVERY_PAGE.test(tags.name ?? '') ? [tags] : [],
    label >= 0 && looksLikeLabel(page, label) ? [{ text: page.tokens.text(label) }] : [],
  ];
}

/** Where the fields' values stand in a page. */
function stretchesOf(fields: readonly Field[], region: Region): Region[] {
  return fields.flatMap((field) =>
    field.type === 'group'
      ? stretchesOf(field.fields, region)
      : (findingOf(field, field.rules, region)?.pieces.flatMap(({ at }) => at ?? []) ?? []),
  );
}

/**
 * What the pages have in common around their values, and apart from that what they have in common
 * elsewhere: the site's error pages and its other templates have the latter too.
 */
export function templateOf(
  pages: readonly ParsedPage[],
  fields: readonly Field[],
  stretches: readonly Region[],
): Template {
  const shared = (alternatives: readonly TokenTest[][], limit: number) => {
    const tests = alternatives.flatMap(
      (each) => each.find((test) => pages.every((page) => page.index.positions(test).length)) ?? [],
    );
    return spread(uniqueBy(tests, keyOf), limit).map((test) => printChain({ from: 'start', landmarks: [[test]] }));
  };
  // A page is still of its template when a sale is over.
  const lasting = stretches.filter(({ page, from }) => strikerOf(page, Math.max(from, page.textAfter(from - 1))) < 0);
  const [first] = pages;
  const chrome = first.elements.filter((at) => exposureOf(first, at) < 1).map((at) => namesOf(first, at));
  return {
    pages: pages.length,
    landmarks: shared(lasting.flatMap(surroundingsOf), MAX_LANDMARKS.content),
    chrome: shared(chrome, MAX_LANDMARKS.chrome),
    size: Math.min(...pages.map(sizeOf)),
    backdrop: backdropOf(
      pages,
      pages.flatMap(({ whole }) => stretchesOf(fields, whole)),
    ),
  };
}
