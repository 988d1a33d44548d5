// Whether like siblings are a list, and how good a one.

import { gridOf, isBoilerplate, regionKindAt } from '@ternary/page';
import { readText } from '@ternary/tokenizer';
import { meanOf, spread, sumOf } from '../collections.js';
import { OF_TEMPLATE, type Sample } from '../rules/sample.js';
import { termFolderOf } from '../rules/term-folder.js';
import { isInHeading, labelStemAt } from '../view/labels.js';
import type { Region } from '../view/parsed-page.js';
import { isByHeadline, prominenceOf } from '../view/prominence.js';
import { hasPieces, isAllMarked, labelledShare, likenessesOf, shareOfRun, slotsOf } from './likeness.js';
import { passageAround } from './prose.js';
import type { Repeat } from './repeats.js';

/** Likeness is judged on a spread of this many lists, and of this many items of each. */
const COMPARED = { lists: 8, items: 20 };
const RUN = 4;
/** Shares of the sample's data: not worth weighing, and a main list. */
const SHARE = { negligible: 0.001, main: 0.45 };
/** A page with less than this share of the data of one list has next to none. */
const BARE = 0.3;
/** Below `least`, siblings are the parts of a layout; below `stray`, one item is an advert or a heading among records. */
const LIKENESS = { least: 0.55, sure: 0.8, stray: 0.25 };
/** With more labelled items than this, siblings are a label–value block. */
const MAX_LABELLED = 0.4;
/** Below this share of the running text around them, items are marked words in a sentence. */
const MIN_SHARE_OF_RUN = 0.4;
/** Where records can be read as single elements or as runs of siblings, the former is likelier. */
const SPANNING = 0.9;
/** Strays are sought in lists of these lengths: shorter ones have no majority, and longer ones take too long. */
const PRUNED = { least: 5, most: 500 };

/** No name, genre or keyword is longer, or set in more texts. */
const TERM = { length: 60, texts: 4 };

/** What marks out items of a few words each, such as a post's tags or a paper's authors: a label, or their being links by the headline or into a folder of terms. */
type Mark = 'label' | 'links';

export interface List extends Repeat {
  /** Set if its items are names or keywords, which count however little of the page they are. */
  readonly terms?: Mark;
  /** Whether its items have several values each. */
  readonly records: boolean;
  readonly likeness: number;
  /** Whether it is so clearly a list that none of its values can be a field of the page. */
  readonly sure: boolean;
  /** Whether it is records that hold much of the page's data. */
  readonly main: boolean;
  /** Whether every region that has any data has it. A search that found nothing is a list page still. */
  readonly wherever: boolean;
  /** The share of the sample's data that it holds. */
  readonly share: number;
  readonly score: number;
}

const tagOf = ({ page, from }: Region) => page.tokens.name(from);
export const hasLink = ({ page, from, to }: Region): boolean => page.index.seek([{ name: 'a' }], from, to, false) >= 0;

export const areOptions = ({ items }: Repeat): boolean => tagOf([...items.values()][0][0]) === 'option';

const varietyOf = (items: readonly Region[]) =>
  new Set(items.map(({ page, from, to }) => readText(page.tokens, from, to - 1))).size / items.length;

const isHeadedRow = ({ page, from }: Region) => gridOf(page.tokens).cells.get(from + 1)?.header !== undefined;

/** Some items of a list, in runs: every second one of a list that alternates between two kinds would all be alike. */
function neighboursIn(items: readonly Region[]): Region[] {
  const starts = spread([...items.keys()], COMPARED.items / RUN);
  return items.length <= COMPARED.items ? [...items] : starts.flatMap((start) => items.slice(start, start + RUN));
}

function holdsHeadline({ page, from, to }: Region): boolean {
  const { headline } = prominenceOf(page);
  // In XML, the first <title> may well be the first record's.
  return !page.isXmlDocument && from < headline && headline < to;
}

/** A list's length varies; the fields of a record and the parts of a layout are always as many. */
function isFixed(lists: readonly (readonly Region[])[]): boolean {
  return meanOf(lists, (items) => items.length === lists[0].length) > 0.9;
}

/** An item that opens with a text of its own, as on a list page that shows only three things at a time. */
function isCard(sample: Sample, item: Region, isNamed: boolean): boolean {
  const { page, from } = item;
  const first = page.textAfter(from);
  if (page.textCount(from) < 2 || !/^(li|article|div)$/.test(tagOf(item)) || sample.sharing(page, first) > 0)
    return false;
  const around = page.ancestors(first, from + 1);
  return (
    (hasLink(item) && around.some((up) => /^(a|h[2-6])$/.test(page.tokens.name(up)))) ||
    (isNamed && around.some((up) => page.tokens.classes(up).length > 0))
  );
}

function areCards(sample: Sample, { items, named }: Repeat): boolean {
  return !sample.ofRecords && meanOf([...items.values()].flat(), (item) => isCard(sample, item, Boolean(named))) >= 0.5;
}

const isTerm = ({ page, from, to }: Region) =>
  page.textCount(from) <= TERM.texts && readText(page.tokens, from, to - 1).length <= TERM.length;

function markOfTerms(sample: Sample, { items, scattered }: Repeat): Mark | undefined {
  const lists = scattered || sample.ofRecords ? [] : spread([...items], COMPARED.lists);
  const mostly = (holds: (region: Region, items: readonly Region[]) => boolean) =>
    meanOf(lists, ([region, own]) => holds(region, own) && own.every(isTerm)) > 0.5;
  if (mostly((region, [{ page, from }]) => sample.labelBefore(region, page.textAfter(from)) >= 0)) return 'label';
  const areOwnLinks = ({ page }: Region, own: readonly Region[]) =>
    (isByHeadline(page, own[0].from) && own.every(hasLink)) ||
    termFolderOf(
      page,
      own.map(({ from }) => from),
    ) !== undefined;
  return mostly(areOwnLinks) ? 'links' : undefined;
}

/** Whether the items' number and place say that they are the parts of one thing. */
function areParts(sample: Sample, repeat: Repeat): boolean {
  const lists = [...repeat.items.values()];
  const length = meanOf(lists, (items) => items.length);
  const tag = tagOf(lists[0][0]);
  if (isHeadedRow(lists[0][0]) || areOptions(repeat)) return false;
  if (!sample.ofRecords) {
    if (isFixed(lists) && length < 4 && (length < 3 || (lists.length > 1 && !areCards(sample, repeat)))) return true;
    return length < 5 && meanOf(lists, (items) => items.some(holdsHeadline)) > 0.5;
  }
  if (isFixed(lists) && !(length >= 4 && /^(li|tr)$/.test(tag))) return true;
  // Blocks that vary a little in number are a record's optional parts.
  if (/^(div|section|td)$/.test(tag) && length < 3 && !repeat.named) return true;
  return meanOf([...repeat.items], ([region, [first]]) => passageAround(region, first.from) !== undefined) > 0.5;
}

/**
 * Whether like values are of several things: links into the folders of categories and of tags, under two of the template's
 * headings, or partly in the content and partly in a margin.
 */
function areSeveralLists(sample: Sample, items: readonly Region[]): boolean {
  const differ = (of: (item: Region) => readonly unknown[]) => new Set(items.flatMap(of)).size > 1;
  const headingsOf = ({ page, from }: Region) =>
    [page.textBefore(from), page.textAfter(from - 1)].flatMap((at) =>
      at >= 0 && isInHeading(page, at) && sample.sharing(page, at) >= OF_TEMPLATE ? labelStemAt(page, at) : [],
    );
  return (
    differ(headingsOf) ||
    differ(({ page, from }) => [termFolderOf(page, [from]) ?? []].flat()) ||
    differ(({ page, from }) => [isBoilerplate(regionKindAt(page.tokens, from))])
  );
}

/** The list without the items that are like no others. */
export function withoutStrays(sample: Sample, list: List): List {
  if (!list.records) return list;
  const pruned = [...list.items].map(([region, items]) => {
    if (items.length < PRUNED.least || items.length > PRUNED.most) return [region, items] as const;
    const likenesses = likenessesOf(items.map((item) => slotsOf(sample, item)));
    const kept = items.filter((_, nth) => likenesses[nth] >= LIKENESS.stray);
    return [region, kept.length ? kept : items] as const;
  });
  return { ...list, items: new Map(pruned) };
}

/** `shareOf` gives the share of the sample's data that a stretch holds. */
export function weighList(sample: Sample, repeat: Repeat, shareOf: (item: Region) => number): List | undefined {
  const lists = [...repeat.items.values()];
  const several = lists.filter((items) => items.length > 1);
  const compared = spread(several, COMPARED.lists);
  const share = sumOf(lists.flat(), shareOf);
  const terms = markOfTerms(sample, repeat);
  const areLinks = tagOf(lists[0][0]) === 'a' && !repeat.scattered;
  const isSlight =
    (share < SHARE.negligible && !terms && !(areLinks && !isFixed(lists))) ||
    (lists.length * 3 < sample.regions.length && !(terms === 'label' && several.length > 2));
  // A page may well name three actors of every film.
  if ((isSlight && !areOptions(repeat)) || (!(terms === 'label' && areLinks) && areParts(sample, repeat)))
    return undefined;
  if (meanOf(compared, (items) => labelledShare(sample, items)) > MAX_LABELLED) return undefined;
  if (meanOf(compared, (items) => shareOfRun(sample, items)) < MIN_SHARE_OF_RUN) return undefined;

  const slots = compared.map((items) => neighboursIn(items).map((item) => slotsOf(sample, item)));
  const likeness = meanOf(slots, (each) => meanOf(likenessesOf(each), Number));
  if (likeness < LIKENESS.least) return undefined;

  const items = spread(lists.flatMap(neighboursIn), 2 * COMPARED.items - 1);
  const tag = tagOf(items[0]);
  const isRow = terms === 'label' && /^(a|span)$/.test(tag);
  const large = !sample.ofRecords && share >= SHARE.main && !isRow;
  const linked = tag !== 'p' && meanOf(items, hasLink) >= 0.8;
  const marked = tag !== 'p' && meanOf(items, isAllMarked) >= 0.8;
  const records =
    meanOf(slots.flat(), (each) => each.length > 1) >= 0.5 ||
    meanOf(items, hasPieces) >= 0.8 ||
    (large && (linked || marked));
  // Equally many plain texts under each of several parents are the cells of rows, and bare inline
  // tags under many parents have nothing in common but their look.
  if (!records && (repeat.even || (repeat.scattered && !repeat.named && !/^(p|li)$/.test(tag)))) return undefined;

  const width = meanOf(slots.flat(), (each) => each.length);
  if ((!records || (!large && width <= 2)) && areSeveralLists(sample, compared.flat())) return undefined;

  // A value that a page shows twice is no list.
  if (!records && meanOf(compared, varietyOf) <= 0.6) return undefined;

  const length = meanOf(lists, (each) => each.length);
  const score =
    share *
    likeness ** 3 *
    (length / (1 + length)) ** 2 *
    (1 + Math.min(width, 6) / 6) *
    (repeat.reach.extent ? SPANNING : 1);
  const sure =
    likeness >= LIKENESS.sure &&
    (length >= 5 || (isFixed(lists) ? areCards(sample, repeat) : several.length * 2 >= lists.length));
  const main = records && large;
  const isBare = (region: Region) => shareOf(region) * lists.length < BARE * share;
  const wherever = sample.regions.every((region) => repeat.items.has(region) || isBare(region));
  return { ...repeat, terms, records, likeness, sure, main, wherever, share, score };
}
