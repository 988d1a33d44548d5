// Whether a token on one page stands where an example stood on another.
import { looksLikeLabel, opensPair, trailOf } from '@ternary/page';
import { byToken } from '@ternary/page/internal';
import { fold } from '@ternary/values';
import { sumOf } from '../collections.js';
import { labelStemAt, textBeforeIn } from '../view/labels.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { OF_TEMPLATE, type Sample } from './sample.js';
import { NAMING, ownTests, type RatedTest } from './tests.js';

/** What the nearest named elements around an example count for in telling its place, from the inside out. */
const NAMED = [0.6, 0.25, 0.15];
/**
 * What is left of a place's likeness when the token is in an element with a name that the example's lacked; has other tags around
 * it; is under another label than the example, or none; is the first of its like where the example was a later one; or is followed
 * on its line by its like where the example was not; or holds over twice as many texts.
 */
const OTHERWISE = { name: 0.75, tags: 0.85, otherLabel: 0.05, noLabel: 0.5, first: 0.2, cutShort: 0.4, fuller: 0.6 };
const TAGS_COMPARED = 4;

export interface Place {
  /** The names of each element around the token that has any, from the inside out. */
  readonly names: readonly (readonly string[])[];
  readonly tags: string;
  readonly texts: number;
  readonly label: string | undefined;
  /** Whether other regions have that label too. One that none has may be a value, as the term of a glossary is. */
  readonly isLabelShared: boolean;
  /** Whether a sibling with the same tag and classes comes before it, and whether one follows on its line. */
  readonly followsLike: boolean;
  readonly precedesLike: boolean;
  /** Whether it names the section that its page is in. */
  readonly isSection: boolean;
}

/** An id that no other page has, or that spells the value, is made from the page's own words, and names no place. */
function namesOf(sample: Sample, page: ParsedPage, at: number, value: number): string[] {
  const isOwn = ({ test, family }: RatedTest) =>
    family.startsWith('id=') &&
    (!sample.isShared(test) || (value >= 0 && fold(family.slice('id='.length)) === fold(page.tokens.text(value))));
  const names = ownTests(page, at).filter((rated) => rated.strength > NAMING && !isOwn(rated));
  return [...new Set(names.map(({ family }) => family))];
}

/** An element's tag, classes and property, and the tag of what it opens with. */
const kindOf = byToken(
  (page: ParsedPage, at) =>
    `${page.tokens.name(at)}.${page.tokens.classes(at)} ${page.tokens.attribute(at, 'itemprop')} ${page.isText(at) ? '' : page.tokens.name(at + 1)}`,
);

/** The tags around a text, and the first class of the nearest. */
const markupOf = byToken((page: ParsedPage, at) =>
  page
    .ancestors(at)
    .map((up, level) => page.tokens.name(up) + (level === 0 ? `.${page.tokens.classes(up)[0]}` : ''))
    .join(),
);

/** Whether a find stands after a text of the template that, on the examples' pages, opens another thing in the same markup. */
export function isAnothers(sample: Sample, { page, from }: Region, examples: readonly Region[]): boolean {
  const lead = page.textBefore(from);
  if (sample.ofRecords || page.tokens.syntax !== 'html' || lead < 0 || sample.sharing(page, lead) < OF_TEMPLATE)
    return false;
  const [text, markup] = [page.tokens.text(lead), markupOf(page, page.textAfter(lead))];
  const hasOwnLead = (example: Region) => {
    const own = example.page.textBefore(example.from);
    return own >= 0 && sample.sharing(example.page, own) > 0 && example.page.tokens.text(own) !== text;
  };
  const hasOther = (other: ParsedPage) =>
    other.index.positions({ text }).some((at) => markupOf(other, other.textAfter(at)) === markup);
  return examples.every(hasOwnLead) && examples.some((example) => hasOther(example.page));
}

/** The place of what starts at `from` and ends before `to`. */
export function placeOf(sample: Sample, region: Region, { from, to }: Region): Place {
  const { page } = region;
  const around = [from, ...page.ancestors(from, region.from)].filter((at) => !page.isText(at));
  const size = Math.max(1, page.textCount(from));
  const holder = around.findLast((at) => page.textCount(at) <= size && at > region.from);
  const likes =
    holder === undefined || page.tokens.parents[holder] < 0
      ? []
      : page.children(page.tokens.parents[holder]).filter((at) => kindOf(page, at) === kindOf(page, holder));
  const before = textBeforeIn(region, from);
  const isLabelled = before >= 0 && (looksLikeLabel(page, before) || opensPair(page, before));
  const lineEnd = page.lineEnd(Math.max(from, page.textBefore(to)));
  // A second author goes on with the first, but the time right after a post's date is that of its last change.
  const isSecondTime = (at: number) => page.tokens.name(at) === 'time' && page.textBefore(at) < to;
  return {
    names: around.map((at) => namesOf(sample, page, at, page.textAfter(from - 1))).filter((names) => names.length),
    tags: around
      .slice(0, TAGS_COMPARED)
      .map((at) => page.tokens.name(at))
      .join(),
    texts: size,
    label: isLabelled ? labelStemAt(page, before) : undefined,
    isLabelShared: isLabelled && sample.sharing(page, before) > 0,
    followsLike: likes.some((at) => at < (holder as number)),
    precedesLike: likes.some((at) => at >= to && at < lineEnd && !isSecondTime(at)),
    isSection: region === page.whole && size === 1 && trailOf(page.tokens).at(-1) === page.textAfter(from - 1),
  };
}

const isAround = ({ names }: Place, wanted: readonly string[]) =>
  names.some((own) => own.some((name) => wanted.includes(name)));

/** From 0 to 1: how surely a place is the example's. */
export function placeLikeness(example: Place, found: Place): number {
  if (example.isSection) return Number(found.isSection);
  const nearest = example.names.slice(0, NAMED.length);
  const lacking = sumOf(nearest.entries(), ([nth, names]) => (isAround(found, names) ? 0 : NAMED[nth]));
  const isUnderLabel = example.label !== undefined && example.label === found.label;
  const extent =
    (found.precedesLike && !example.precedesLike ? OTHERWISE.cutShort : 1) *
    (found.texts > 2 * example.texts ? OTHERWISE.fuller : 1) *
    (example.followsLike && !found.followsLike && !isUnderLabel ? OTHERWISE.first : 1);
  // A label says more than the markup, in which a row's place and its stripe may show.
  if (isUnderLabel) return extent;
  return (
    extent *
    (1 - lacking) ** 2 *
    (found.names.length && !isAround(example, found.names[0]) ? OTHERWISE.name : 1) *
    (found.tags === example.tags ? 1 : OTHERWISE.tags) *
    (example.label !== undefined && found.isLabelShared ? OTHERWISE.otherLabel : 1) *
    (example.isLabelShared && !found.isLabelShared ? OTHERWISE.noLabel : 1)
  );
}
