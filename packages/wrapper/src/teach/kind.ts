// Which unlabelled pages are of the examples' kind. Grouping by structure lets others in: list pages, and pages with the same frame.
import { maxBy, meanOf } from '../collections.js';
import type { Field, PageKind, ValueField } from '../format.js';
import { NAMING, ownTests } from '../rules/tests.js';
import { dataOf, isEmpty } from '../run/fields.js';
import { printChain } from '../run/locate.js';
import { listsSubjects } from '../run/subject.js';
import { findValue } from '../run/value.js';
import type { Page, ParsedPage, Region } from '../view/parsed-page.js';
import { exposureOf, isInHead, prominenceOf } from '../view/prominence.js';
import { commonAncestor } from '../view/spot.js';
import { otherKinds } from './signs.js';

/** A page with no subject may be a variant of the template. It is another kind if it has at most this share of the fields. */
const FEW_FIELDS = 0.5;
const FEW_PAGES = 0.25;

export interface Kind {
  /** An expression for the element that holds a page's headline and its values. */
  readonly subject?: string;
  readonly kind?: PageKind;
  readonly strangers: readonly ParsedPage[];
}

/** Of the names of the nearest named element around the headline and the values, the one that most pages have. */
function subjectOf(pages: readonly ParsedPage[], labelled: readonly ParsedPage[], places: readonly Region[]) {
  const [page] = labelled.filter((each) => places.some((place) => place.page === each));
  const headline = page ? prominenceOf(page).headline : -1;
  if (headline < 0) return undefined;
  const isContent = (at: number) => exposureOf(page, at) === 1 && !isInHead(page, at);
  const marks = [
    headline,
    ...places.flatMap((place) => (place.page === page && isContent(place.from) ? place.from : [])),
  ];
  const holder = commonAncestor(page, Math.min(...marks), Math.max(...marks));
  for (const at of [holder, ...page.ancestors(holder)]) {
    if (page.isText(at) || page.textCount(at) < 2 || /^(html|body)$/.test(page.tokens.name(at))) continue;
    const tests = ownTests(page, at).flatMap(({ test, strength }) => (strength > NAMING ? [test] : []));
    const once = tests.filter((test) => labelled.every(({ index }) => index.positions(test).length === 1));
    const best = maxBy(once, (test) => meanOf(pages, ({ index }) => index.positions(test).length > 0));
    if (best) return best;
  }
  return undefined;
}

/** A field that is the headline is never optional. The few pages without it are of another kind, such as a list of one item. */
function withoutHeadline(
  pages: readonly ParsedPage[],
  labelled: readonly ParsedPage[],
  fields: readonly Field[],
): ParsedPage[] {
  const isHeadline = (field: ValueField, page: ParsedPage) =>
    findValue(field, page.whole).found?.text === page.tokens.text(Math.max(0, prominenceOf(page).headline));
  const title = fields.find((field) => field.type === 'value' && labelled.every((page) => isHeadline(field, page)));
  const lacking = title ? pages.filter((page) => isEmpty(dataOf([title], page.whole)[title.name])) : [];
  return lacking.length <= FEW_PAGES * pages.length ? lacking : [];
}

function bySubject(
  pages: readonly ParsedPage[],
  labelled: readonly ParsedPage[],
  fields: readonly Field[],
  places: readonly Region[],
): Kind {
  const test = subjectOf(pages, labelled, places);
  if (!test) return { strangers: [] };
  const subject = printChain({ from: 'start', landmarks: [[test]] });
  const isStranger = (page: ParsedPage) =>
    page.index.positions(test).length
      ? listsSubjects(page, subject, fields)
      : meanOf(Object.values(dataOf(fields, page.whole)), (value) => !isEmpty(value)) <= FEW_FIELDS;
  const strangers = pages.filter((page) => !labelled.includes(page) && isStranger(page));
  const rest = pages.filter((page) => !strangers.includes(page));
  return { subject, strangers: [...strangers, ...withoutHeadline(rest, labelled, fields)] };
}

export function kindOf(
  given: ReadonlyMap<ParsedPage, Page>,
  fields: readonly Field[],
  places: readonly Region[],
): Kind {
  const labelled = [...given].flatMap(([parsed, { examples }]) => (examples ? [parsed] : []));
  const { subject, strangers: doubted } = bySubject([...given.keys()], labelled, fields, places);
  const { kind, strangers } = otherKinds(given, labelled, doubted, fields, places);
  return { ...(subject && { subject }), ...(kind && { kind }), strangers: [...new Set([...doubted, ...strangers])] };
}
