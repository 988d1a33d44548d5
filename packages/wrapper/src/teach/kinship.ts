// Which elements of a page are more of the same, when only the first items of a list were given.
import type { TokenTest } from '@ternary/expressions';
import { between } from '@ternary/page/internal';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { exposureOf } from '../view/prominence.js';
import { isLayoutClass } from '../view/words.js';

/** The tags and classes that tokens share with each other, and so do their parents, each up to its `from`. */
export function commonPath(
  page: ParsedPage,
  marks: readonly number[],
  froms: readonly number[],
): TokenTest | undefined {
  const paths = marks.map((mark, nth) => [mark, ...page.ancestors(mark, froms[nth])]);
  const steps: TokenTest[] = [];
  for (let level = 0; paths.every((path) => level < path.length); level++) {
    const [token, ...others] = paths.map((path) => page.index.tokens.at(path[level]));
    if (others.some(({ name }) => name !== token.name)) break;
    // An element's first class is taken for its kind; the rest may be its state.
    const shared = (token.classes ?? []).filter(
      (name) => !isLayoutClass(name) && others.every(({ classes }) => classes?.includes(name)),
    );
    steps.push({ name: token.name, classes: shared.slice(0, 1) });
  }
  return steps.reduceRight<TokenTest | undefined>((parent, step) => ({ ...step, parent }), undefined);
}

/** The tokens after the given ones that have the same path in the region. */
export function kinAfter(region: Region, marks: readonly number[]): number[] {
  const { page } = region;
  const path = commonPath(
    page,
    marks,
    marks.map(() => region.from),
  );
  const depth = page.ancestors(marks[0]).length;
  const after = page.tokens.ends[marks.at(-1) as number] + 1;
  return path
    ? between(page.index.positions(path), after, region.to).filter((at) => page.ancestors(at).length === depth)
    : [];
}

/** The elements after the given ones, anywhere in the content, that have their class. */
export function namesakesAfter(region: Region, marks: readonly number[]): number[] {
  const { page } = region;
  const test = commonPath(page, marks, marks);
  const after = page.tokens.ends[marks.at(-1) as number] + 1;
  const exposure = exposureOf(page, marks[0]);
  return test?.classes?.length
    ? between(page.index.positions(test), after, region.to).filter((at) => exposureOf(page, at) >= exposure)
    : [];
}
