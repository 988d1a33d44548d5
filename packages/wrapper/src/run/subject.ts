// Whether a page is about one thing of a template's kind, or lists several in the same markup, as a blog's front page does.
import { fold } from '@ternary/values';
import { meanOf } from '../collections.js';
import type { Field, Layout } from '../format.js';
import { fitsPattern, isWebAddress, queryKeysOf } from '../view/address.js';
import type { ParsedPage } from '../view/parsed-page.js';
import { prominenceOf } from '../view/prominence.js';
import { chromeOn, FAMILIAR } from './familiarity.js';
import { dataOf, isEmpty } from './fields.js';
import { locate } from './locate.js';
import { findValue } from './value.js';

/** Any one thing may be missing from a page. Without so many that all of a kind have, it may be of another. */
const SIGNS_LACKED = 2;
/** A page that has every field is what the user wants, wherever it stands, if the fields are at least so many. */
export const TELLING_FIELDS = 3;

/** How many signs a page must lack. A query with other names, as in `&do=revisions`, asks for another view, and counts as one. */
export function signsNeeded(address: string, patterns: Iterable<string>): number {
  const keys = queryKeysOf(address);
  return SIGNS_LACKED - Number(keys !== '' && [...patterns].every((pattern) => queryKeysOf(pattern) !== keys));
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
  const second = first < 0 ? -1 : locate(subject, { ...page.whole, from: tokens.ends[first] + 1 });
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
  const { signs, addresses, others } = template.kind;
  const has = (expression: string) => locate(expression, page.whole) >= 0;
  const isElsewhere =
    address !== undefined &&
    addresses.every((pattern) => isWebAddress(pattern) === isWebAddress(address) && !fitsPattern(address, pattern));
  return (
    (isElsewhere || others.some(has)) &&
    signs.filter((sign) => !has(sign)).length >= signsNeeded(address ?? '', addresses) &&
    (familiarity >= FAMILIAR || !template.chrome?.length || chromeOn(template, page) >= FAMILIAR) &&
    (fields.length < TELLING_FIELDS || Object.values(dataOf(fields, page.whole)).some(isEmpty))
  );
}
