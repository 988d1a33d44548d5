// What tells the examples' kind of page from others in nearly the same markup: about pages, talk pages, other views of one thing.
import type { TokenTest } from '@ternary/expressions';
import { groupBy, maxBy, meanOf, uniqueBy } from '../collections.js';
import type { Field, PageKind } from '../format.js';
import { NAMING, ownTests } from '../rules/tests.js';
import { printChain } from '../run/locate.js';
import { differsMuch, filledOn } from '../run/subject.js';
import { addressOf, fitsPattern, hasOtherQuery, isWebAddress, patternsOf } from '../view/address.js';
import { isListing } from '../view/listing.js';
import type { Page, ParsedPage, Region } from '../view/parsed-page.js';
import { exposureOf, isInHead, prominenceOf } from '../view/prominence.js';
import { keyOf } from '../view/token-index.js';
import { isLayoutClass } from '../view/words.js';

/** What fewer pages than this have in common may well be optional. */
const ENOUGH_PAGES = 5;
/** A page that has the examples' frame and their few fields must lack so many signs. */
const LACKED_IF_FULL = 3;
/** So many signs are kept of those that each page of another kind lacks, so many for kinds that were not seen, and so many that tell lists. */
const SIGNS_KEPT = { forStranger: 4, forUnseen: 12, single: 6 };

/** Pages of one kind differ in classes such as `has-sidebar` and `category-garden`, and may do so from one folder to the next. */
const STATE_OR_TOPIC = /^(has|is|with|no)[-_]|(^|[-_])(category|cat|tag|section|topic|brand|lang|author)[-_]/;

/** Something that all pages of a kind have. */
interface Sign {
  readonly tests: readonly TokenTest[];
  /** The stretch of the taught page that goes when it does. */
  readonly from: number;
  readonly to: number;
  /** Whether it is around the headline, and so is said of the whole page. */
  readonly isFrame: boolean;
  readonly holdsValue?: boolean;
}

/** What some pages all have, and of that, what they have just once around a value. */
interface Common {
  readonly signs: readonly Sign[];
  readonly single: readonly TokenTest[];
  readonly neverLists: boolean;
}

const countOf = (page: ParsedPage, test: TokenTest) => page.index.positions(test).length;
const has = (page: ParsedPage, test: TokenTest) => countOf(page, test) > 0;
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
  const classes = page.tokens
    .classes(at)
    .filter((each) => !isLayoutClass(each) && !(isFrame && STATE_OR_TOPIC.test(each)));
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

/** Where nothing around the headline is named, its tag and its parent's still are the template's: `section > h1`. */
function tagsAround({ tokens }: ParsedPage, frame: readonly number[]): TokenTest[] {
  const heading = frame.findIndex((at) => /^h\d$/.test(tokens.name(at)));
  if (heading < 0 || heading + 1 === frame.length) return [];
  return [{ name: tokens.name(frame[heading]), parent: { name: tokens.name(frame[heading + 1]) } }];
}

/** What a page's metadata says that it is, and the properties that all such things have, and no others. */
function declaredBy(page: ParsedPage): { types: TokenTest[]; properties: TokenTest[] } {
  const { tokens, index } = page;
  const [types, properties]: TokenTest[][] = [[], []];
  for (const at of index.withSymbol('meta')) {
    const [property = '', content] = [tokens.attribute(at, 'property'), tokens.attribute(at, 'content')];
    const named = ['property', property] as const;
    if (property === 'og:type' && content) types.push({ name: 'meta', attributes: [named, ['content', content]] });
    else if (/^(article|product):(?!tag|section)/.test(property))
      properties.push({ name: 'meta', attributes: [named] });
  }
  return { types, properties };
}

/** The names in the taught page's content and metadata, and the labels of its values. */
function signsOn(page: ParsedPage, places: readonly Region[]): Sign[] {
  const { tokens } = page;
  const values = places.flatMap((place) => (place.page === page ? place.from : []));
  const frame = frameOf(page, values[0]);
  const elements = page.elements.filter(
    (at) => exposureOf(page, at) === 1 && !isInHead(page, at) && !/^(meta|link|title)$/.test(tokens.name(at)),
  );
  const labels = values
    .map((at) => page.textBefore(at))
    .filter((at) => at >= 0 && exposureOf(page, at) === 1 && /\p{L}/u.test(tokens.text(at)));
  return [
    ...Object.values(declaredBy(page)).map((tests) => ({ tests, from: -1, to: -1, isFrame: true })),
    { tests: tagsAround(page, frame), from: -1, to: -1, isFrame: true },
    ...elements.map((at) => {
      const isFrame = frame.includes(at);
      const holdsValue = values.some((value) => at <= value && value <= tokens.ends[at]);
      return { tests: namesOf(page, at, isFrame), from: at, to: isFrame ? at : tokens.ends[at], isFrame, holdsValue };
    }),
    ...labels.map((at) => ({ tests: [{ text: tokens.text(at) }], from: at, to: at, isFrame: false })),
  ];
}

function commonTo(pages: readonly ParsedPage[], all: readonly Sign[]): Common {
  const signs = all
    .map((sign) => ({ ...sign, tests: sign.tests.filter((test) => pages.every((page) => has(page, test))) }))
    .filter(({ tests }) => tests.length);
  const isSingle = (test: TokenTest) => pages.every((page) => countOf(page, test) === 1);
  const single = signs.flatMap(({ tests, holdsValue }) => (holdsValue && tests.find(isSingle)) || []);
  return {
    signs,
    single: single.slice(-SIGNS_KEPT.single),
    neverLists: pages.length >= ENOUGH_PAGES && !pages.some(isListing),
  };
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
  const addresses = [...given.values()].map((page) => addressOf(page) ?? '');
  const patterns = patternsOf(addresses);
  const patternOf = (page: ParsedPage) => patterns[pages.indexOf(page)];
  const filled = new Map(pages.map((page) => [page, filledOn(page, fields)]));
  const fillOf = (page: ParsedPage) => meanOf(filled.get(page) ?? [], Number);
  const isSound = (page: ParsedPage) => labelled.includes(page) || (!doubted.includes(page) && fillOf(page) > 0.5);
  const all = signsOn(taught, places);
  const sharedBy = (kin: readonly ParsedPage[]) => commonTo(kin, all);

  const own = new Set(labelled.map(patternOf));
  /** `plainly` by its frame, its view or its being a list; `somewhat` if it only lacks parts, which may be optional. */
  const howUnlike = (page: ParsedPage, { signs, single, neverLists }: Common) => {
    const lacked = lackedBy(page, signs);
    const difference = {
      lacked: lacked.length,
      isFramedOtherwise: lacked.some(({ isFrame }) => isFrame),
      repeated: single.filter((test) => countOf(page, test) > 1).length,
      isListing: neverLists && isListing(page),
      filled: filled.get(page) ?? [],
    };
    if (!differsMuch(difference, patternOf(page), [...own])) return undefined;
    const isList = difference.isListing || difference.repeated > 1;
    if (doubted.includes(page) || difference.isFramedOtherwise || isList) return 'plainly';
    if (own.has(patternOf(page))) return undefined;
    if (hasOtherQuery(patternOf(page), [...own])) return 'plainly';
    return fillOf(page) < 1 || lacked.length >= LACKED_IF_FULL ? 'somewhat' : undefined;
  };
  const isUnlike = (page: ParsedPage, common: Common) => howUnlike(page, common) !== undefined;
  const soundIn = () => pages.filter((page) => own.has(patternOf(page)) && isSound(page));
  const seeds = soundIn();
  const first = sharedBy(seeds);
  const verdicts = new Map(pages.filter(isSound).map((page) => [page, howUnlike(page, first)]));
  // Few pages have much in common by chance. So may those of one folder, if most pages are in others.
  const isByChance =
    seeds.length < Math.max(ENOUGH_PAGES, [...verdicts.values()].filter((each) => each === 'somewhat').length);
  const isKin = (page: ParsedPage) =>
    verdicts.has(page) && (verdicts.get(page) === undefined || (isByChance && verdicts.get(page) === 'somewhat'));
  // A kind may have several patterns, as when an address names the page's section.
  for (const [pattern, members] of groupBy(pages, patternOf)) if (meanOf(members, isKin) > 0.5) own.add(pattern);
  const core = soundIn();
  if (core.length < ENOUGH_PAGES) return { strangers: [] };

  const likely = sharedBy(core);
  const suspects = pages.filter((page) => !core.includes(page) && isUnlike(page, likely));
  const kin = pages.filter((page) => !suspects.includes(page) && !doubted.includes(page));
  const sure = sharedBy(kin);
  const strangers = suspects.filter((page) => isUnlike(page, sure));
  // A site has more kinds of page than any sample shows. Saved files may be named anything, and so tell nothing of those.
  const isOnWeb = addresses.every(isWebAddress);
  if (!strangers.length && !isOnWeb) return { strangers };

  const framesFirst = (page: ParsedPage) =>
    lackedBy(page, sure.signs).sort((a, b) => Number(b.isFrame) - Number(a.isFrame));
  const lacked = strangers.flatMap((page) => framesFirst(page).slice(0, SIGNS_KEPT.forStranger));
  const kept = [...lacked, ...(isOnWeb ? outermost(sure.signs).slice(0, SIGNS_KEPT.forUnseen) : [])];
  const [marks, except]: [TokenTest[], string[]] = [[], []];
  for (const page of strangers) {
    const address = addresses[pages.indexOf(page)];
    if (address && ![...own].some((pattern) => fitsPattern(address, pattern))) continue;
    const mark = maxBy(marksOf(page, kin), (test) => meanOf(strangers, (each) => has(each, test)));
    if (mark) marks.push(mark);
    else if (address) except.push(address);
  }
  const printed = (tests: readonly TokenTest[]) => [...new Set(tests.map(expressionOf))];
  const kind = {
    signs: printed(kept.map(({ tests }) => tests[0])),
    frame: printed(kept.flatMap(({ tests, isFrame }) => (isFrame ? tests[0] : []))),
    single: printed(sure.single),
    neverLists: sure.neverLists,
    addresses: [...own],
    others: printed(marks),
    ...(except.length > 0 && { except }),
  };
  return { kind, strangers };
}

/** The names of a page's frame that none of the kind's pages has. */
function marksOf(page: ParsedPage, kin: readonly ParsedPage[]): TokenTest[] {
  const names = [...frameOf(page).flatMap((at) => namesOf(page, at, true)), ...declaredBy(page).types];
  return names.filter((test) => !kin.some((each) => has(each, test)));
}
