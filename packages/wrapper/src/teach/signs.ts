// What tells the examples' kind of page from others in nearly the same markup: about pages, talk pages, other views of one thing.
import type { TokenTest } from '@ternary/expressions';
import { groupBy, maxBy, meanOf, uniqueBy } from '../collections.js';
import type { Field, PageKind } from '../format.js';
import { NAMING, ownTests } from '../rules/tests.js';
import { dataOf, isEmpty } from '../run/fields.js';
import { printChain } from '../run/locate.js';
import { signsNeeded, TELLING_FIELDS } from '../run/subject.js';
import { addressOf, isWebAddress, patternsOf } from '../view/address.js';
import type { Page, ParsedPage, Region } from '../view/parsed-page.js';
import { exposureOf, isInHead, prominenceOf } from '../view/prominence.js';
import { keyOf } from '../view/token-index.js';
import { isLayoutClass } from '../view/words.js';

/** What fewer pages than this have in common may well be optional. */
const ENOUGH_PAGES = 5;
/** So many signs are kept of those that each page of another kind lacks, and so many for kinds that were not seen. */
const SIGNS_KEPT = { forStranger: 4, forUnseen: 12 };

/** Something that all pages of a kind have. */
interface Sign {
  readonly tests: readonly TokenTest[];
  /** The stretch of the taught page that goes when it does. */
  readonly from: number;
  readonly to: number;
  /** Whether it is around the headline, and so is said of the whole page. */
  readonly isFrame: boolean;
}

const has = (page: ParsedPage, test: TokenTest) => page.index.positions(test).length > 0;
const expressionOf = (test: TokenTest) => printChain({ from: 'start', landmarks: [[test]] });

/** The elements around a page's headline, or else around its first value. */
function frameOf(page: ParsedPage, fallback = -1): number[] {
  const { headline } = prominenceOf(page);
  const at = headline < 0 ? fallback : headline;
  return at < 0 ? [] : page.ancestors(at);
}

/** A frame has many classes and attributes, and any of them may be the one for its kind. */
function namesOf(page: ParsedPage, at: number, isFrame: boolean): TokenTest[] {
  const name = page.tokens.name(at);
  const own = ownTests(page, at).flatMap(({ test, strength, family }) =>
    // A numbered name, such as that of a line, tells how long a page is.
    strength > NAMING && !test.classes && !/\d$/.test(family) ? [test] : [],
  );
  const classes = page.tokens.classes(at).filter((each) => !isLayoutClass(each));
  const words = page.tokens
    .attributes(at)
    .filter(
      (each) => isFrame && each.name !== 'class' && /^[a-z-]{3,30}$/i.test(each.value) && /^[a-z-]+$/.test(each.name),
    );
  return [
    ...own,
    ...classes.slice(0, isFrame ? undefined : 1).map((each) => ({ name, classes: [each] })),
    ...words.map((each): TokenTest => ({ name, attributes: [[each.name, each.value]] })),
  ];
}

/** The names in the taught page's content and metadata, and the labels of its values. */
function signsOn(page: ParsedPage, places: readonly Region[]): Sign[] {
  const { tokens } = page;
  const values = places.flatMap((place) => (place.page === page ? place.from : []));
  const frame = frameOf(page, values[0]);
  const inHead = page.elements.filter((at) => isInHead(page, at) && tokens.name(at) === 'meta');
  const declared = inHead.flatMap((at): TokenTest[] => {
    const [property, content] = [tokens.attribute(at, 'property'), tokens.attribute(at, 'content')];
    if (property === 'og:type' && content)
      return [
        {
          name: 'meta',
          attributes: [
            ['property', property],
            ['content', content],
          ],
        },
      ];
    return property?.match(/^(article|product):/) ? [{ name: 'meta', attributes: [['property', property]] }] : [];
  });
  const isType = ({ attributes = [] }: TokenTest) => attributes.length > 1;
  const elements = page.elements.filter((at) => exposureOf(page, at) === 1 && !isInHead(page, at));
  const labels = values
    .map((at) => page.textBefore(at))
    .filter((at) => at >= 0 && exposureOf(page, at) === 1 && /\p{L}/u.test(tokens.text(at)));
  return [
    ...[declared.filter(isType), declared.filter((test) => !isType(test))].map((tests) => ({
      tests,
      from: -1,
      to: -1,
      isFrame: true,
    })),
    ...elements.map((at) => {
      const isFrame = frame.includes(at);
      return { tests: namesOf(page, at, isFrame), from: at, to: isFrame ? at : tokens.ends[at], isFrame };
    }),
    ...labels.map((at) => ({ tests: [{ text: tokens.text(at) }], from: at, to: at, isFrame: false })),
  ];
}

function sharedBy(pages: readonly ParsedPage[], signs: readonly Sign[]): Sign[] {
  return signs
    .map((sign) => ({ ...sign, tests: sign.tests.filter((test) => pages.every((page) => has(page, test))) }))
    .filter(({ tests }) => tests.length);
}

/** A block that is gone counts once, with all that is in it. */
function outermost(signs: readonly Sign[]): Sign[] {
  return signs.filter((sign) => !signs.some(({ from, to }) => from < sign.from && sign.from <= to));
}

/** The signs that a page lacks, each with a test that shows it. */
function lackedBy(page: ParsedPage, signs: readonly Sign[]): Sign[] {
  const lacked = signs
    .map((sign) => ({ ...sign, tests: sign.tests.filter((test) => !has(page, test)).slice(0, 1) }))
    .filter(({ tests }) => tests.length);
  return uniqueBy(outermost(lacked), ({ tests }) => keyOf(tests[0]));
}

/**
 * The pages that are of another kind than the `labelled`, and how to know such pages again. One is if it lacks several things
 * that all pages of the kind have, and its address or its frame says so too. `doubted` pages are known to be of another kind.
 */
export function otherKinds(
  given: ReadonlyMap<ParsedPage, Page>,
  labelled: readonly ParsedPage[],
  doubted: readonly ParsedPage[],
  fields: readonly Field[],
  places: readonly Region[],
): { kind?: PageKind; strangers: ParsedPage[] } {
  const pages = [...given.keys()];
  const taught = labelled.find((page) => places.some((place) => place.page === page));
  if (!taught || pages.length <= ENOUGH_PAGES) return { strangers: [] };
  const patterns = patternsOf([...given.values()].map((page) => addressOf(page) ?? ''));
  const patternOf = (page: ParsedPage) => patterns[pages.indexOf(page)];
  const fills = new Map(
    pages.map((page) => [page, meanOf(Object.values(dataOf(fields, page.whole)), (value) => !isEmpty(value))]),
  );
  const isFull = (page: ParsedPage) => fills.get(page) === 1 && fields.length >= TELLING_FIELDS;
  const isSound = (page: ParsedPage) =>
    labelled.includes(page) || (!doubted.includes(page) && (fills.get(page) as number) > 0.5);
  const all = signsOn(taught, places);

  const own = new Set(labelled.map(patternOf));
  const needed = (page: ParsedPage) => signsNeeded(patternOf(page), own);
  const soundIn = () => pages.filter((page) => own.has(patternOf(page)) && isSound(page));
  const first = sharedBy(soundIn(), all);
  // A kind may have several patterns, as when an address names the page's section.
  for (const [pattern, members] of groupBy(pages, patternOf)) {
    const isKin = (page: ParsedPage) => isSound(page) && (isFull(page) || lackedBy(page, first).length < needed(page));
    if (meanOf(members, isKin) > 0.5) own.add(pattern);
  }
  const core = soundIn();
  if (core.length < ENOUGH_PAGES) return { strangers: [] };

  const signs = sharedBy(core, all);
  const suspects = pages.filter((page) => {
    const lacked = core.includes(page) ? [] : lackedBy(page, signs);
    if (lacked.length < needed(page)) return false;
    if (doubted.includes(page)) return true;
    const isFramedOtherwise = lacked.some(({ isFrame }) => isFrame);
    if (own.has(patternOf(page))) return isFramedOtherwise && marksOf(page, core).length > 0;
    return !isFull(page) && (isFramedOtherwise || fills.get(page) !== 1 || lacked.length > needed(page));
  });
  const kin = pages.filter((page) => !suspects.includes(page) && !doubted.includes(page));
  const sure = sharedBy(kin, signs);
  const strangers = suspects.filter((page) => lackedBy(page, sure).length >= needed(page));
  // A site has more kinds of page than any sample shows. Saved files may be named anything, and so tell nothing of those.
  const isOnWeb = [...given.values()].every((page) => isWebAddress(addressOf(page) ?? ''));
  if (!strangers.length && !isOnWeb) return { strangers };

  const framesFirst = (page: ParsedPage) => lackedBy(page, sure).sort((a, b) => Number(b.isFrame) - Number(a.isFrame));
  const lacked = strangers.flatMap((page) => framesFirst(page).slice(0, SIGNS_KEPT.forStranger));
  const unseen = isOnWeb ? outermost(sure).slice(0, SIGNS_KEPT.forUnseen) : [];
  const kept = [...lacked, ...unseen.map((sign) => ({ ...sign, tests: sign.tests.slice(0, 1) }))];
  const marks = strangers.flatMap((page) => {
    const marks = own.has(patternOf(page)) ? marksOf(page, kin) : [];
    return maxBy(marks, (test) => meanOf(strangers, (each) => has(each, test))) ?? [];
  });
  const printed = (tests: readonly TokenTest[]) => [...new Set(tests.map(expressionOf))];
  return {
    kind: { signs: printed(kept.flatMap(({ tests }) => tests)), addresses: [...own], others: printed(marks) },
    strangers,
  };
}

/** The names of a page's frame that none of the kind's pages has. */
function marksOf(page: ParsedPage, kin: readonly ParsedPage[]): TokenTest[] {
  const names = frameOf(page).flatMap((at) => namesOf(page, at, true));
  return names.filter((test) => !kin.some((each) => has(each, test)));
}
