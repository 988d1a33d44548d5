// How much a person would want a column. Every factor is a multiplier, 1 being an ordinary value in the content.

import { cellAround, inlineLabel, isHiddenAddress, looksLikeLabel, unseenNoteAround } from '@ternary/page';
import { countBelow, countBetween } from '@ternary/page/internal';
import { amountsIn, fold } from '@ternary/values';
import { countOf, meanOf } from '../collections.js';
import type { Sample } from '../rules/sample.js';
import { ownTests } from '../rules/tests.js';
import { spotText } from '../run/read.js';
import { labelStem } from '../view/labels.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { exposureOf, isByHeadline, nearness, prominenceOf } from '../view/prominence.js';
import { commonAncestor, holdersOf, type Spot, spotOf } from '../view/spot.js';
import { isTerm } from './attributes.js';
import type { Column } from './column.js';
import { isSentence } from './parts.js';
import type { List } from './weigh-list.js';

/** Fields below this are noise on any page. */
export const MIN_USEFULNESS = 0.12;

const FACTOR = {
  headline: 5,
  /** The page's title repeats what the page is about. */
  inTitle: 1.6,
  /** What comes right after the headline says who made the thing, or what kind it is. */
  byline: 1.6,
  labelled: 1.8,
  /** After a text of the template that is not written as a label. */
  introduced: 1.2,
  semantic: 1.6,
  named: 1.2,
  money: 1.6,
  /** Links mostly lead to other things than the page's own. */
  linkText: 0.8,
  /** A heading, a button or a tab that says the headline again in a phrase of the template's. */
  echo: 0.2,
  /** Metadata mostly repeats the content, which reads better. */
  inHead: 0.3,
  /** In XML, the deeper a value is, the less it is about the document's subject. */
  perLevel: 0.92,
  link: 0.1,
  image: 0.5,
  /** A record is nearly always about the first thing that it links to or shows. */
  attributeOfRecord: 0.7,
  otherAttributeOfRecord: 0.25,
  /** Its values also stand on the pages where it has others: they are the template's texts, out of line. */
  shifted: 0.15,
  values: 0.9,
  /** Records beside the page's own values are mostly teasers for other pages. */
  records: 0.3,
};

/** A value on no more than this share of the pages is kept only if it is short. */
const RARE = 0.25;
const MAX_RARE_LENGTH = 50;
/** The labels of one block are at most this many texts apart. */
const LABELS_APART = 4;

/** How much of its appeal a value keeps at any distance from the headline; more, if a label says what it is. */
const FAR = { plain: 0.15, labelled: 0.4 };

/** JSON and Base64. */
const FOR_PROGRAMS = /^\[?\{"|^[\w+/=]{120}/;
const FOR_MACHINES = /^(al|fb|twitter):|^og:(image|video|audio|locale):/;
const DESCRIPTIVE_NAME = /^(description|author|citation_\w+|(dc|dcterms|og|article|product)[.:].*)$/i;

interface Cell {
  readonly region: Region;
  readonly spot: Spot;
  readonly text: string;
}

export interface Worth {
  readonly usefulness: number;
  readonly labelled: boolean;
  /** Whether it was the same in every region. */
  readonly constant: boolean;
}

const WORTHLESS: Worth = { usefulness: 0, labelled: false, constant: false };

/** Whether a value stands under a label that is written as one. */
export function isLabelled(sample: Sample, region: Region, spot: Spot): boolean {
  if (sample.ofRecords && !spot.attribute && cellAround(region.page.tokens, spot.first)?.header) return true;
  const label = spot.attribute ? -1 : sample.labelBefore(region, spot.first);
  return label >= 0 && sample.names(region.page, label, spot.first);
}

function hasLabel(sample: Sample, { region, spot, text }: Cell): boolean {
  return isLabelled(sample, region, spot) || (!spot.attribute && text.length < 80 && inlineLabel(text) !== undefined);
}

function prominence({ page }: Region, at: number, labelled: boolean): number {
  const far = labelled ? FAR.labelled : FAR.plain;
  return exposureOf(page, at) * (far + (1 - far) * nearness(page, at));
}

function isInTitle({ region, spot, text }: Cell): boolean {
  return !spot.attribute && fold(text).length > 3 && prominenceOf(region.page).title.includes(fold(text));
}

/** By what it is. */
function appealOfKind(sample: Sample, cell: Cell, labelled: boolean): number {
  const { region, spot, text } = cell;
  const { page } = region;
  const holders = spot.attribute ? [spot.first] : holdersOf(region, spot);
  const named = holders.some((at) => ownTests(page, at)[0].strength >= 0.75);
  const marking = holders.some((at) => page.tokens.attribute(at, 'itemprop'))
    ? FACTOR.semantic
    : named
      ? FACTOR.named
      : 1;
  const introduced = !spot.attribute && sample.labelBefore(region, spot.first) >= 0;
  const money = text.length < 30 && amountsIn(text).length > 0;
  return marking * (labelled ? FACTOR.labelled : introduced ? FACTOR.introduced : 1) * (money ? FACTOR.money : 1);
}

function appealInRecord({ region, spot }: Cell): number {
  const { page, from, to } = region;
  if (spot.attribute) {
    const name = page.tokens.name(spot.first);
    const leading = page.index.seek([{ name }], from, to, false) === spot.first;
    const inHeading = [...page.ancestors(spot.first, from), spot.first + 1].some((at) =>
      /^h\d$/.test(page.tokens.name(at)),
    );
    return page.tokens.syntax === 'xml' || leading || inHeading || spot.attribute === 'class'
      ? FACTOR.attributeOfRecord
      : FACTOR.otherAttributeOfRecord;
  }
  const heading = page.ancestors(spot.first, from).some((up) => /^h\d$/.test(page.tokens.name(up)));
  const exposure = Math.min(1, exposureOf(page, spot.first) / exposureOf(page, from));
  return (heading ? FACTOR.headline : 1) * exposure;
}

/** Whether something in a page's head describes its subject, and is not for a crawler, an app or an analytics script. */
function isDescriptive({ region: { page }, spot, text }: Cell): boolean {
  const { tokens } = page;
  if (!spot.attribute) return true;
  const property = tokens.attribute(spot.first, 'property') ?? tokens.attribute(spot.first, 'itemprop');
  const key = property ?? tokens.attribute(spot.first, 'name') ?? '';
  const repeated = page.index.positions({ attributes: [[property ? 'property' : 'name', key]] })[0] < spot.first;
  return !repeated && !/^[{[]/.test(text) && (property ? !FOR_MACHINES.test(key) : DESCRIPTIVE_NAME.test(key));
}

function appealInPage(cell: Cell, labelled: boolean): number {
  const { region, spot, text } = cell;
  const { page } = region;
  const { headline } = prominenceOf(page);
  const around = page.ancestors(spot.first).map((up) => page.tokens.name(up));
  const subject = headline < 0 ? '' : fold(page.tokens.text(headline));
  const isHeadline = spot.first <= headline && headline <= spot.last;
  const echo =
    !isHeadline &&
    subject.length > 3 &&
    fold(text).includes(subject) &&
    text.length < subject.length + 80 &&
    !isSentence(text)
      ? FACTOR.echo
      : 1;
  if (page.tokens.syntax === 'xml') return FACTOR.perLevel ** around.length;
  if (around.includes('head')) return isDescriptive(cell) ? FACTOR.inHead * echo : 0;
  const place = prominence(region, spot.first, labelled);
  if (spot.attribute && isTerm(page, spot.first)) return place;
  if (spot.attribute)
    return place * (spot.attribute === 'href' ? FACTOR.link : spot.attribute === 'src' ? FACTOR.image : 1);
  if (isHeadline) return place * FACTOR.headline;
  if (isInTitle(cell)) return place * FACTOR.inTitle;
  if (headline >= 0 && spot.first > headline && countBetween(page.texts, headline, spot.first) <= 3)
    return place * echo * FACTOR.byline;
  return place * echo * (around.includes('a') && !labelled ? FACTOR.linkText : 1);
}

function isLabel(sample: Sample, { region: { page }, spot, text }: Cell): boolean {
  if (sample.ofRecords && cellAround(page.tokens, spot.first)?.header) return false;
  if (spot.attribute || spot.first < spot.last || !looksLikeLabel(page, spot.first)) return false;
  return sample.sharing(page, spot.first) > 0 || /[:：]$/.test(text) || sample.regions.length === 1;
}

/** Whether a label has another near it, as in a block of properties, and is no stray phrase with a colon. */
function isAmongLabels(page: ParsedPage, label: number): boolean {
  const nth = countBelow(page.texts, label);
  const around = [...page.texts.slice(Math.max(0, nth - LABELS_APART), nth + LABELS_APART + 1)];
  return around.some((at) => at !== label && looksLikeLabel(page, at));
}

/** Whether a value's label stands among others, or opens one of several like rows. */
function isInRows({ region: { page }, spot }: Cell): boolean {
  const label = page.textBefore(spot.first);
  if (label < 0 || cellAround(page.tokens, spot.first)?.header) return true;
  if (looksLikeLabel(page, label)) return isAmongLabels(page, label);
  const row = commonAncestor(page, label, spot.first);
  const rows = page.tokens.parents[row] < 0 ? [] : page.children(page.tokens.parents[row]);
  return (
    !page.ancestors(spot.first, row).some((up) => /^(a|button)$/.test(page.tokens.name(up))) &&
    rows.filter((each) => page.tokens.name(each) === page.tokens.name(row)).length >= 3
  );
}

/** A value that never varied is data only if something says so: its label, or its place by the headline and in the title. */
function isConstantData(sample: Sample, cells: readonly Cell[], labelled: boolean): boolean {
  const [cell] = cells;
  const { region, spot } = cell;
  if (exposureOf(region.page, spot.first) < 1 || cells.length * 2 < sample.regions.length) return false;
  if (region.page.tokens.syntax === 'xml') return labelled || !spot.attribute;
  const around = region.page.ancestors(spot.first).map((up) => region.page.tokens.name(up));
  if (around.some((name) => /^(head|label|button)$/.test(name))) return false;
  if (sample.ofRecords) return labelled && !around.includes('a');
  const near = nearness(region.page, spot.first) > 0.5;
  const marked =
    isTerm(region.page, spot.first) ||
    (!spot.attribute && isHiddenAddress(cell.text)) ||
    holdersOf(region, spot).some((at) => region.page.tokens.attribute(at, 'itemprop'));
  return labelled && looksLikeLabel(region.page, region.page.textBefore(spot.first))
    ? near || !around.includes('a')
    : near && ((labelled && isInRows(cell)) || marked || isInTitle(cell));
}

/** Nothing, for what is no data at all: the template's own text, and labels. */
export function worthOf(sample: Sample, column: Column): Worth {
  const regions = sample.regions.length;
  const cells = [...column]
    .map(([region, spot]) => ({ region, spot, text: spotText(region.page, spot) }))
    .filter(({ text }) => text);
  if (cells.length < (regions > 5 ? 2 : 1) || meanOf(cells, (cell) => isLabel(sample, cell)) > 0.5) return WORTHLESS;

  if (meanOf(cells, ({ text }) => FOR_PROGRAMS.test(text)) > 0.5) return WORTHLESS;
  if (meanOf(cells, ({ region, spot }) => !spot.attribute && unseenNoteAround(region.page, spot.first) >= 0) > 0.5)
    return WORTHLESS;

  // Where a sign stands in one region and its number in another, they were aligned by chance.
  if (new Set(cells.map(({ text }) => /^\p{Sc}$/u.test(text))).size > 1 && cells.some(({ text }) => /\d/.test(text)))
    return WORTHLESS;

  const counts = countOf(cells.map(({ text }) => text));
  const labelled = meanOf(cells, (cell) => isLabelled(sample, cell.region, cell.spot)) > 0.5;
  const introduced = labelled || (counts.size > 1 && meanOf(cells, (cell) => hasLabel(sample, cell)) > 0.8);
  if (
    counts.size === 1 &&
    !(cells.length === 1
      ? (labelled && isInRows(cells[0])) || cells[0].region.page.tokens.syntax === 'xml'
      : isConstantData(sample, cells, labelled))
  )
    return WORTHLESS;
  // A label that few pages have is a row of a table of properties, or else a chance phrase that ends in a colon.
  const rare = !sample.ofRecords && regions > 2 && cells.length <= RARE * regions;
  if (
    rare &&
    meanOf(cells, ({ text }) => text.length) > MAX_RARE_LENGTH &&
    !cells.every(({ region, spot }) => nearness(region.page, spot.first) > 0.9)
  )
    return WORTHLESS;
  // `vote` and `votes` are the unit of the number beside them.
  if (counts.size === 2 && new Set([...counts.keys()].map(labelStem)).size === 1) return WORTHLESS;
  const constant = counts.size === 1 && cells.length > 1;

  const elsewhere = meanOf(cells, ({ region, spot, text }) =>
    spot.attribute || spot.first < spot.last || !/\p{L}{3}/u.test(text)
      ? 0
      : sample.sharing(region.page, spot.first) - ((counts.get(text) as number) - 1) / (regions - 1),
  );
  const own = elsewhere > 0.25 && !labelled && !isInTitle(cells[0]) && !sample.ofRecords ? FACTOR.shifted : 1;
  const variety = 0.55 + (0.45 * counts.size) / cells.length;
  const appeal = meanOf(
    cells,
    (cell) =>
      appealOfKind(sample, cell, introduced) *
      (sample.ofRecords ? appealInRecord(cell) : appealInPage(cell, introduced)),
  );
  return {
    usefulness: (cells.length / regions) ** (introduced || sample.ofRecords ? 0.8 : 1.3) * variety * own * appeal,
    labelled,
    constant,
  };
}

/** Whether items are the options of the page's subject, which are data even if all samples have the same. */
export function areChoices([{ page, from }]: readonly Region[]): boolean {
  return page.tokens.name(from) === 'option' && exposureOf(page, from) === 1 && isByHeadline(page, from);
}

export function usefulnessOfList(sample: Sample, list: List): number {
  if (list.dominant) return FACTOR.headline * 2 * (1 + list.share);
  const appeal = meanOf([...list.items], ([region, items]) => {
    const { page } = region;
    const spot = spotOf(items[0]) as Spot;
    const labelled = !list.records && isLabelled(sample, region, spot);
    const fixedText = areChoices(items)
      ? 0
      : meanOf(items, (item) => sample.sharing(page, page.textAfter(item.from)) === 1);
    return (
      (sample.ofRecords ? 1 : prominence(region, spot.first, labelled)) *
      (labelled ? FACTOR.labelled : 1) *
      (1 - 0.9 * fixedText)
    );
  });
  return (
    (appeal * (list.records ? FACTOR.records : FACTOR.values) + (list.records ? 1 : 3) * list.share) *
    (list.items.size / sample.regions.length)
  );
}
