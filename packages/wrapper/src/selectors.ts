// CSS selectors in place of examples. They become values and their places, from which ordinary rules are learnt.
// This is an entry point of its own, so that nothing else loads the selector engine.
import { fingerprint, groupByTemplate } from '@ternary/learner';
import { TokenizerError } from '@ternary/tokenizer';
import { pagesOf } from './arguments.js';
import { spread, uniqueBy } from './collections.js';
import { WrapperError } from './errors.js';
import { type Examples, type ExampleValue, leavesOf, shapesOf } from './examples.js';
import { checkSelectors, isSelector, type Selection, select } from './teach/select.js';
import { type Page, type PageInput, type PageLimits, type ParsedPage, parsePage } from './view/parsed-page.js';

/** Of each template's pages, this many get examples. The others still choose among the rules. */
const LABELLED_PAGES = 8;
/** A template fits with this share of the fields that the best has: posts without comments are posts too. */
const LEAST_FOUND = 2 / 3;

export interface SelectorWarning {
  readonly code: 'example-not-found';
  readonly message: string;
  readonly field: string;
  readonly source?: string;
}

export interface SelectorOptions extends PageLimits {
  /** Examples that are all selectors, for the pages of the templates in which most of them match. */
  readonly selectors?: Examples;
  /** Called for each selector that finds nothing: on the page that it was given for, or else on any. */
  readonly onWarning?: (warning: SelectorWarning) => void;
}

type Selected<Each> = Each extends Page ? Each & Pick<Page, 'examples' | 'pointers'> : Page;

function readable<T>(page: Page, limits: PageLimits, read: (parsed: ParsedPage) => T): T | undefined {
  try {
    return read(parsePage(page, limits));
  } catch (error) {
    // Learning says why it cannot be read.
    if (error instanceof TokenizerError) return undefined;
    throw error;
  }
}

const pathsIn = (selections: readonly Selection[]) =>
  new Set(selections.flatMap(({ pointers }) => Object.keys(pointers)));

interface Tried extends Selection {
  readonly page: Page;
  /** The tags around the first thing that was found. */
  readonly setting: string;
}

function tried(page: Page, parsed: ParsedPage, selectors: Examples): Tried {
  const selection = select(parsed, selectors);
  const [at] = Object.values(selection.pointers).flat();
  const around = at === undefined ? [] : [at, ...parsed.ancestors(at)];
  return { ...selection, page, setting: around.map((each) => parsed.tokens.name(each)).join() };
}

const fieldsIn = (group: readonly Tried[]) => new Set([...pathsIn(group)].map((path) => path.split('.')[0])).size;

/** The templates in which the selectors find most. A lone page counts only if they find more with it. */
function richest(groups: readonly Tried[][], least: number): Tried[][] {
  const several = groups.filter((group) => group.length > 1);
  const candidates = fieldsIn(several.flat()) === fieldsIn(groups.flat()) ? several : groups;
  const most = Math.max(1, ...candidates.map(fieldsIn));
  return candidates.filter((group) => fieldsIn(group) >= least * most);
}

/** The templates that the selectors are meant for. A listing has a title and a price somewhere too, but many of them. */
function fitting(groups: readonly Tried[][]): Tried[][] {
  const most = Math.max(1, ...groups.map(fieldsIn));
  const isFull = (group: readonly Tried[]) => fieldsIn(group) === most;
  const plainOf = (group: readonly Tried[]) => group.filter(({ ambiguity }) => ambiguity === 0);
  // The last page of a listing may have one item, and is a listing all the same.
  const singles = groups.map((group) =>
    plainOf(group).filter(({ setting }) => {
      const alike = group.filter((each) => each.setting === setting);
      return plainOf(alike).length * 2 > alike.length;
    }),
  );
  // One stray page does not outweigh products that have one name, and more prices in their sidebar.
  const isStray =
    singles.filter(isFull).flat().length === 1 &&
    groups.some((group) => isFull(group) && group.filter(({ ambiguity }) => ambiguity % 1 > 0).length > 1);
  if (singles.some(isFull) && !isStray) return richest(singles, LEAST_FOUND);
  const plain = richest(groups, LEAST_FOUND).map(plainOf);
  return plain.some(isFull) ? plain.filter(({ length }) => length > 0) : richest(groups, 1);
}

/** Pages that have other fields than each other show the most. One that has none may just be of another kind. */
function telling(group: readonly Tried[]): Tried[] {
  const some = pathsIn(group).size > 1 ? group.filter((each) => pathsIn([each]).size > 0) : group;
  const kinds = uniqueBy(some, (each) => [...pathsIn([each])].sort().join());
  return [...new Set([...spread(kinds, LABELLED_PAGES), ...spread(some, LABELLED_PAGES)])].slice(0, LABELLED_PAGES);
}

/** By page, what the selectors find on some pages of the templates that they fit. */
function selectAnywhere(pages: readonly Page[], selectors: Examples, limits: PageLimits): Map<Page, Selection> {
  const all = pages.flatMap(
    (page) =>
      readable(page, limits, (parsed) => ({
        print: fingerprint(parsed.tokens, page.url),
        ...tried(page, parsed, selectors),
      })) ?? [],
  );
  const groups = groupByTemplate(all.map(({ print }) => print)).map((group) => group.map((nth) => all[nth]));
  return new Map(
    fitting(groups)
      .flatMap(telling)
      .map((each) => [each.page, each]),
  );
}

/** Without the fields at these paths. */
function without(example: ExampleValue, paths: readonly string[], prefix = ''): ExampleValue {
  if (Array.isArray(example)) return example.map((item) => without(item, paths, prefix));
  if (typeof example !== 'object' || example === null) return example;
  const kept = Object.entries(example).filter(([name]) => !paths.includes(prefix + name));
  return Object.fromEntries(kept.map(([name, inner]) => [name, without(inner, paths, `${prefix}${name}.`)]));
}

/**
 * The same pages, ready for `learn`: each `css:` selector among their examples has become what it finds there, and some
 * have got examples from `selectors`. Fails with `invalid-examples` if one is no selector, or if none finds anything.
 */
export function withSelectors<Each extends PageInput>(
  inputs: readonly Each[],
  options: SelectorOptions = {},
): Selected<Each>[] {
  const { selectors, onWarning } = options;
  const pages = pagesOf(inputs);
  shapesOf([selectors ?? {}]);
  for (const examples of [selectors, ...pages.map((page) => page.examples)]) checkSelectors(examples);
  const text = leavesOf(selectors).find((leaf) => !isSelector(leaf));
  if (text !== undefined) {
    const message = `Examples that name no page must be selectors, and ${JSON.stringify(text)} is none. Write css: before a selector, or give the value under its page.`;
    throw new WrapperError('invalid-examples', message);
  }
  const warnings: SelectorWarning[] = [];
  const warn = (field: string, selector: string, where: string, source?: string) => {
    const message = `The selector of "${field}", ${JSON.stringify(selector)}, finds nothing ${where}. Try it on the page's source: a browser's inspector also shows what scripts add.`;
    warnings.push({ code: 'example-not-found', message, field, source });
  };

  const general = selectors ? selectAnywhere(pages, selectors, options) : new Map<Page, Selection>();
  const [first = selectors && select(parsePage({ content: '<p>' }, {}), selectors)] = general.values();
  const found = pathsIn([...general.values()]);
  const unfound = [...(first?.missed ?? [])].filter(([path]) => !found.has(path));
  const where = general.size > 0 ? 'on the pages that the others fit' : `on any of the ${pages.length} pages`;
  for (const [path, selector] of unfound) warn(path, selector, where);

  const labelled = pages.map((page) => {
    const { examples: given } = page;
    const own = leavesOf(given).some(isSelector)
      ? readable(page, options, (parsed) => select(parsed, given ?? {}))
      : undefined;
    for (const [path, selector] of own?.missed ?? []) warn(path, selector, 'on the page', page.source);
    const shared = general.get(page);
    if (!own && !shared) return page;
    const examples = {
      ...(without(
        shared?.examples,
        unfound.map(([path]) => path),
      ) as Examples),
      ...(own ? (without(own.examples, [...own.missed.keys()]) as Examples) : given),
    };
    const isShared = (path: string) => !Object.hasOwn(given ?? {}, path.split('.')[0]);
    const places = Object.entries(shared?.pointers ?? {}).filter(([path]) => isShared(path));
    return { ...page, examples, pointers: { ...Object.fromEntries(places), ...page.pointers, ...own?.pointers } };
  });
  if (warnings.length > 0 && !labelled.some(({ examples }) => leavesOf(examples).length > 0))
    throw new WrapperError('invalid-examples', warnings[0].message);
  for (const warning of warnings) onWarning?.(warning);
  return labelled as Selected<Each>[];
}
