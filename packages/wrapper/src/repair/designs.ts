// Which pages are of one design. Grouping by template parts the posts that have comments from those that have none.
import { spread } from '../collections.js';
import { type Examples, type ExampleValue, isObject, itemsOf } from '../examples.js';
import { type Page, type PageLimits, parsePage } from '../view/parsed-page.js';
import { hitsOf } from '../view/text-search.js';

/** So many pages of a group show where its known values stand. */
const PAGES_COMPARED = 2;
/** A shorter text stands on a page by chance. */
const DISTINCTIVE_LENGTH = 4;
/** Two groups are of one design if this share of the values that both have stand under the same tags. */
const ALIKE = 0.75;

/** The first text of each field, by its path. */
function firstTexts(values: Examples, prefix = ''): [string, string][] {
  return Object.entries(values).flatMap(([name, value]): [string, string][] => {
    const first: ExampleValue = itemsOf(value).at(0);
    if (isObject(first)) return firstTexts(first, `${prefix}${name}.`);
    return String(first ?? '').length >= DISTINCTIVE_LENGTH ? [[prefix + name, String(first)]] : [];
  });
}

/** By field, the chains of tags under which its known value stands in the body. */
function pathsIn(group: readonly Page[], limits: PageLimits): Map<string, Set<string>> {
  const paths = new Map<string, Set<string>>();
  for (const given of spread(
    group.filter(({ examples }) => examples),
    PAGES_COMPARED,
  )) {
    const page = parsePage(given, limits);
    for (const [path, text] of firstTexts(given.examples ?? {})) {
      for (const { first } of hitsOf(page.whole, text).filter(({ opens, closes }) => opens && closes)) {
        const tags = page.ancestors(first).map((up) => page.tokens.name(up));
        if (!tags.includes('head')) paths.set(path, (paths.get(path) ?? new Set()).add(tags.join()));
      }
    }
  }
  return paths;
}

/** The groups, of which those are joined whose known values stand in the same places. */
export function joinAlike<P extends Page>(groups: readonly P[][], limits: PageLimits): P[][] {
  if (groups.length === 1) return [...groups];
  const designs: { pages: P[]; paths: Map<string, Set<string>> }[] = [];
  for (const pages of groups) {
    const paths = pathsIn(pages, limits);
    const design = designs.find((other) => {
      const both = [...paths].filter(([path]) => other.paths.has(path));
      const alike = both.filter(([path, own]) => [...own].some((tags) => other.paths.get(path)?.has(tags)));
      return alike.length > 0 && alike.length >= ALIKE * both.length;
    });
    if (design) design.pages.push(...pages);
    else designs.push({ pages: [...pages], paths });
  }
  return designs.map(({ pages }) => pages);
}
