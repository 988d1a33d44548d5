// The attributes that hold values.
import { valueAttributeOf } from '@ternary/page';
import type { Part } from '../format.js';
import { PROPERTY } from '../view/embedded.js';
import type { ParsedPage } from '../view/parsed-page.js';

const BY_TAG = new Map([
  ['a', 'href'],
  ['img', 'src'],
  ['meta', 'content'],
  ['time', 'datetime'],
  ['data', 'value'],
  ['meter', 'value'],
  ['progress', 'value'],
]);
/** What is often drawn and not written. Any other element with no text is an icon or a box. */
const DRAWN = /^(stars?|ratings?|rated|score|grade|stock|availability)$/;
/** An element with more tokens than this is no row of stars. */
const MAX_ROW_OF_STARS = 80;
const DESCRIBING = /^(class|title|alt|aria-label|aria-valuenow|data-(rating|score|stars|value|stock|availability))$/;

const isNamedDrawn = (page: ParsedPage, at: number) =>
  page.index.tokens.at(at).words?.some((word) => DRAWN.test(word)) ?? false;

/** Whether an element is a bar whose width is a rating. */
function isBar(page: ParsedPage, at: number): boolean {
  const parent = page.tokens.parents[at];
  const hasWidth = /(^|[;\s])width:\s*[\d.]+%/.test(page.tokens.attribute(at, 'style') ?? '');
  return hasWidth && parent >= 0 && !page.textCount(parent) && (isNamedDrawn(page, at) || isNamedDrawn(page, parent));
}

function isDrawn(page: ParsedPage, at: number): boolean {
  const isNamed = (each: number) => isNamedDrawn(page, each);
  if (page.textCount(at)) return false;
  if (!isNamed(at)) return ['data-rating', 'data-score'].some((name) => page.tokens.attribute(at, name) !== undefined);
  // One of five like stars says nothing by itself.
  const parent = page.tokens.parents[at];
  if (parent < 0 || page.tokens.ends[parent] - parent > MAX_ROW_OF_STARS) return true;
  return page.children(parent).filter((each) => !page.textCount(each) && isNamed(each)).length <= 2;
}

/** The attributes of an element that may be a column. */
export function valueAttributesOf(page: ParsedPage, at: number): readonly string[] {
  const { tokens } = page;
  const all = () => tokens.attributes(at).map(({ name }) => name);
  if (tokens.syntax === 'xml')
    return all().filter((name) => !name.startsWith('xmlns') && (page.isXmlDocument || name !== PROPERTY));
  const isProperty = tokens.attribute(at, 'itemprop') !== undefined || tokens.attribute(at, 'property') !== undefined;
  const names = [
    BY_TAG.get(tokens.name(at)),
    isBar(page, at) ? 'style' : undefined,
    isProperty ? valueAttributeOf(tokens, at) : undefined,
    ...(isDrawn(page, at) ? all().filter((name) => DESCRIBING.test(name)) : []),
  ];
  return [...new Set(names)].filter((name) => name !== undefined);
}

/** Whether an element's address is a property's value, as `https://schema.org/InStock` is, and no link to follow. */
export function isTerm({ tokens }: ParsedPage, at: number): boolean {
  const property = tokens.attribute(at, 'itemprop') ?? tokens.attribute(at, 'property');
  return tokens.name(at) === 'link' && property !== undefined && !/url|image|page|sameas/i.test(property);
}

/** The part in which some class attributes differ: `Four` of `stars Four`, `4` of `rating-4 small`. */
function varyingClass(values: readonly string[]): Part {
  const [first] = values;
  const cuts = [...first.matchAll(/[ _-]/g)].map(({ index }) => index);
  const start = cuts.findLast((at) => values.every((value) => value.startsWith(first.slice(0, at + 1))));
  const end = cuts.find((at) => at > (start ?? -1) && values.every((value) => value.endsWith(first.slice(at))));
  return {
    ...(start !== undefined && { after: [first.slice(0, start + 1).trim()] }),
    ...(end !== undefined && { before: first.slice(end).trim() }),
  };
}

/** The part of an attribute's values that is the value, where that is not all of them. */
export function partOfAttribute(attribute: string | undefined, values: readonly string[]): Part | undefined {
  if (attribute === 'style') return { after: ['width:'], before: ';' };
  return attribute === 'class' ? varyingClass(values) : undefined;
}
