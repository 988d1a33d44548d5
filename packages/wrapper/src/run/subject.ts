// Whether a page is about one thing of a template's kind, or lists several in the same markup, as a blog's front page does.
import { fold } from '@ternary/values';
import { meanOf } from '../collections.js';
import type { Field, Layout } from '../format.js';
import { fitsPattern, hasOtherNamespace, hasOtherQuery, isWebAddress, namesOtherView } from '../view/address.js';
import { isListing } from '../view/listing.js';
import type { ParsedPage } from '../view/parsed-page.js';
import { prominenceOf } from '../view/prominence.js';
import { chromeOn, FAMILIAR } from './familiarity.js';
import { dataOf, isEmpty } from './fields.js';
import { locate } from './locate.js';
import { findValue } from './value.js';

/** Any one thing may be missing from a page. Without so many that all of a kind have, it may be of another. */
const SIGNS_NEEDED = 2;
/** A page that has every field is what the user wants, wherever it stands, if the fields are at least so many. */
const TELLING_FIELDS = 3;

/** How a page differs from those of a kind. */
export interface Difference {
  /** How many of their signs it lacks. */
  readonly lacked: number;
  /** Whether one of those is in the frame: around the headline, or in the metadata. */
  readonly isFramedOtherwise: boolean;
  /** How many of the things that they have once, around a value, it has several times. */
  readonly repeated: number;
  /** Whether it is a list of links, and none of them is. */
  readonly isListing: boolean;
  /** The values of the fields, each as whether it is there. */
  readonly filled: readonly boolean[];
}

/**
 * Whether a page differs enough to be of another kind. One sign is enough if its query asks for another view, as `&do=revisions`
 * does; or if it stands elsewhere, in another frame and without some field.
 */
export function differsMuch(difference: Difference, address: string, patterns: readonly string[]): boolean {
  const { lacked, isFramedOtherwise, repeated, filled } = difference;
  const isElsewhere = !patterns.some((pattern) => fitsPattern(address, pattern));
  if (isElsewhere && repeated >= SIGNS_NEEDED) return true;
  if (namesOtherView(address, patterns) && (isFramedOtherwise || lacked >= SIGNS_NEEDED)) return true;
  if (isFramedOtherwise && hasOtherNamespace(address, patterns)) return true;
  const isFull = filled.every(Boolean);
  if (isFull && filled.length >= TELLING_FIELDS) return false;
  if (isElsewhere && difference.isListing && !isFull) return true;
  const isApart = hasOtherQuery(address, patterns) || (isElsewhere && isFramedOtherwise && !isFull);
  return lacked >= SIGNS_NEEDED - Number(isApart);
}

export function filledOn(page: ParsedPage, fields: readonly Field[]): boolean[] {
  return Object.values(dataOf(fields, page.whole)).map((value) => !isEmpty(value));
}

/** Where an expression leads again, after the element that it first leads to. */
function locateAgain(expression: string, page: ParsedPage, first: number): number {
  return first < 0 ? -1 : locate(expression, { ...page.whole, from: page.tokens.ends[first] + 1 });
}

/** A page that goes on with the next article is still named after its first. */
function isNamedAfter(page: ParsedPage, element: number): boolean {
  const { headline, title } = prominenceOf(page);
  return element < headline && headline < page.tokens.ends[element] && title.includes(fold(page.tokens.text(headline)));
}

/** Related items may be marked up as the subject is, but they stand elsewhere, and the fields are not found in them. */
export function listsSubjects(page: ParsedPage, subject: string, fields: readonly Field[]): boolean {
  const { tokens } = page;
  const first = locate(subject, page.whole);
  const second = locateAgain(subject, page, first);
  const pathOf = (at: number) => page.ancestors(at).map((up) => `${tokens.name(up)}.${tokens.classes(up)[0]}`);
  if (second < 0 || pathOf(first).join() !== pathOf(second).join() || isNamedAfter(page, first)) return false;
  const places = fields.flatMap((field) => (field.type === 'value' && findValue(field, page.whole).found?.at) || []);
  const shown = places.filter((at) => at.page === page && at.from >= page.index.withSymbol('body')[0]);
  return meanOf(shown, ({ from }) => first <= from && from < tokens.ends[first]) >= 0.5;
}

/**
 * Whether a page is of a kind that teaching told from the examples'. A redesign takes the signs away too, but it leaves the
 * addresses as they were, or changes the site's header and footer.
 */
export function isOtherKind(
  { template, fields }: Layout,
  page: ParsedPage,
  familiarity: number,
  address?: string,
): boolean {
  if (!template.kind) return false;
  const { signs, frame = [], single = [], addresses, others, except = [] } = template.kind;
  const has = (expression: string) => locate(expression, page.whole) >= 0;
  const isElsewhere =
    address !== undefined &&
    (except.includes(address) ||
      addresses.every((pattern) => isWebAddress(pattern) === isWebAddress(address) && !fitsPattern(address, pattern)));
  if (!isElsewhere && !others.some(has)) return false;
  if (familiarity < FAMILIAR && template.chrome?.length && chromeOn(template, page) < FAMILIAR) return false;
  const lacked = signs.filter((sign) => !has(sign));
  const difference = {
    lacked: lacked.length,
    isFramedOtherwise: lacked.some((sign) => frame.includes(sign)),
    repeated: single.filter((each) => locateAgain(each, page, locate(each, page.whole)) >= 0).length,
    isListing: template.kind.neverLists === true && isListing(page),
    filled: filledOn(page, fields),
  };
  return differsMuch(difference, address ?? '', addresses);
}
