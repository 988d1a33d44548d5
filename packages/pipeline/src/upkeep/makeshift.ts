// Rules can be found for almost any two marks. Whether those for a field only get round a contradiction between them.
import { extract, type Field, type Page, type PageLimits, placesOf, tokensOf, type Wrapper } from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';
import { isWithin } from './taught.js';

/** A rule that is made to fit its examples weighs no more than this, and nor does one that rests on one page's classes. */
const WEAK = 0.5;
/** The share of a column's values that must change for it to have become another column. */
const UPHEAVAL = 0.5;

function isWeak(field: Field): boolean {
  return (
    ('rules' in field && field.rules.every(({ weight }) => weight <= WEAK)) ||
    ('fields' in field && field.fields.some(isWeak))
  );
}

/** The element in which a wrapper finds a field. One that has no class is known by its parent, and by its label. */
function markupOf(wrapper: Wrapper, name: string, page: Page, limits: PageLimits): string | undefined {
  const places = placesOf(wrapper, page, extract(wrapper, page, limits).data, limits);
  const place = places.find(({ field }) => isWithin(field, name));
  if (!place) return undefined;
  const tokens = tokensOf(page, limits);
  const element = tokens.text(place.from) ? tokens.parents[place.from] : place.from;
  // A class with a number in it tends to be one page's own.
  const describe = (at: number) =>
    at < 0 ? '' : [tokens.name(at), ...tokens.classes(at).filter((each) => !/\d/.test(each))].join('.');
  const own = describe(element);
  if (own.includes('.') || /^h\d$/.test(own)) return own;
  const label = /^(dd|td)$/.test(own) ? tokens.kinds.findLastIndex((_, at) => at < element && tokens.text(at)) : -1;
  return [own, describe(tokens.parents[element]), label < 0 ? '' : tokens.text(label)].join();
}

export interface Sides {
  /** The pages whose marks of the field the rules followed before, and those whose marks they did not. */
  readonly followed: readonly Page[];
  readonly against: readonly Page[];
}

/**
 * True if the new rules are weak and change most of the column, although the old ones found on a page that is marked
 * against them just the kind of thing that another page's mark asks for.
 */
export function isMakeshift(
  name: string,
  [before, after]: readonly [Wrapper, Wrapper],
  { followed, against }: Sides,
  others: readonly Page[],
  limits: PageLimits,
): boolean {
  if (!after.fields.some((field) => field.name === name && isWeak(field))) return false;
  const filled = others
    .map((page) => [before, after].map((wrapper) => extract(wrapper, page, limits).data[name]))
    .filter(([old]) => hasValue(old));
  const changed = filled.filter(([old, now]) => JSON.stringify(old) !== JSON.stringify(now));
  if (changed.length === 0 || changed.length < UPHEAVAL * filled.length) return false;
  const meant = new Set(followed.flatMap((page) => markupOf(before, name, page, limits) ?? []));
  return against.some((page) => meant.has(markupOf(before, name, page, limits) ?? ''));
}
