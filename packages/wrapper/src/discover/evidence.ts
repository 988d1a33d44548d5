// What speaks for and against a person's wanting a candidate. Nothing here says how much: the weights are fitted.
import { cellAround, inlineLabel, looksLikeLabel, regionKindAt, trailOf } from '@ternary/page';
import { byObject, countBelow, countBetween, hashed } from '@ternary/page/internal';
import { kindNamed } from '@ternary/schemas';
import { wordsOf } from '@ternary/tokenizer';
import { amountsIn, fold } from '@ternary/values';
import { groupBy, meanOf, spread } from '../collections.js';
import { isWrittenLabel, labelOf } from '../rules/captions.js';
import type { Sample } from '../rules/sample.js';
import { ownTests } from '../rules/tests.js';
import { strikerOf } from '../run/current.js';
import { type ParsedPage, type Region, textsOf } from '../view/parsed-page.js';
import { exposureOf, isInHead, nearness, prominenceOf } from '../view/prominence.js';
import { commonAncestor, holdersOf, type Spot } from '../view/spot.js';
import { isLayoutClass, lengthInLetters } from '../view/words.js';
import { isTerm } from './attributes.js';
import { type Cell, type Cells, type Evidence, present } from './candidate.js';
import { folderOf } from './name-hints.js';
import { isSentence } from './parts.js';
import { pageSignOf, signOf } from './signs.js';

/** More cells than this say nothing new of a candidate. */
const CELLS_READ = 4;
/** The labels of one block are at most this many texts apart. */
const LABELS_APART = 4;
/** The classes of this many elements around a value may speak of it. */
const NAMING_LEVELS = 4;

const CARD_TEXTS = { least: 2, most: 15 };

type Signs = Record<string, number | boolean>;

/** A count on a scale on which 1 is `many`. */
export const scaled = (count: number, many: number): number => Math.log1p(count) / Math.log1p(many);

/** Whether a value stands under a label that is written as one. */
export function isLabelled(sample: Sample, region: Region, spot: Spot): boolean {
  if (!spot.attribute && signOf(sample, region.page, spot.first)) return true;
  return isWrittenLabel(sample, region.page, labelOf(sample, region, spot), spot.first);
}

/** Whether a value is in a row of a table that its record is in, where the column's header says what it is. */
export function isUnderHeader({ region: { page, from }, spot }: Cell): boolean {
  const table = page.ancestors(spot.first).find((up) => page.tokens.name(up) === 'table') ?? from;
  return table < from && Boolean(cellAround(page.tokens, spot.first)?.header);
}

/** How often a value's label stands in a stretch. */
export function timesLabelled(sample: Sample, region: Region, spot: Spot, { page, from, to }: Region = region): number {
  const label = labelOf(sample, region, spot);
  return label < 0 ? 0 : countBetween(page.index.positions({ text: page.tokens.text(label) }), from, to);
}

/** The label that a value was cut from, as `12` is from `Pages: 12`. */
function labelOpening({ region: { page }, spot, texts: [text = ''] }: Cell): string | undefined {
  const label = spot.attribute || !page.isText(spot.first) ? undefined : inlineLabel(page.tokens.text(spot.first));
  return label && !text.startsWith(label) ? label : undefined;
}

/** Whether a value's label stands among others, as in a block of properties, or opens one of several like rows. */
export function isInRows(page: ParsedPage, label: number, at: number): boolean {
  const hasLabel = (text: number) => looksLikeLabel(page, text) || inlineLabel(page.tokens.text(text)) !== undefined;
  if (hasLabel(label)) {
    const nth = countBelow(page.texts, label);
    const around = [...page.texts.slice(Math.max(0, nth - LABELS_APART), nth + LABELS_APART + 1)];
    return around.some((each) => each !== label && hasLabel(each));
  }
  const row = commonAncestor(page, label, at);
  const rows = row < 0 || page.tokens.parents[row] < 0 ? [] : page.children(page.tokens.parents[row]);
  return rows.filter((each) => page.tokens.name(each) === page.tokens.name(row)).length >= 3;
}

function ofText(text: string): Signs {
  const length = lengthInLetters(text);
  const isShort = length < 40;
  return {
    length: scaled(length, 200),
    tiny: length < 3,
    short: isShort,
    long: length > 120,
    digits: isShort && /\d/.test(text),
    wordless: !/\p{L}/u.test(text),
    signs: !/[\p{L}\p{N}]/u.test(text),
    money: isShort && amountsIn(text).length > 0,
    sentence: isSentence(text),
    lowercase: /^\p{Ll}/u.test(text),
    looseStart: /^[^\p{L}\p{N}\p{Sc}("'“„«]/u.test(text),
    address: /^(https?:)?\//.test(text),
    term: isShort && kindNamed(text) !== undefined,
    inlineLabel: text.length < 80 && inlineLabel(text) !== undefined,
    divided: /\s[|·•]\s/.test(text),
    cutShort: /(…|\.\.\.)\]?$/.test(text),
  };
}

/** What the classes around a value say. Weights for single words of theirs lose in cross-validation. */
function ofClasses({ page, from }: Region, at: number): Signs {
  const around = [at, ...page.ancestors(at, from)].filter((each) => !page.isText(each)).slice(0, NAMING_LEVELS);
  const words = around.map((up) => {
    const names = page.tokens.classes(up).filter((name) => !isLayoutClass(name));
    return names
      .slice(0, 4)
      .flatMap(wordsOf)
      .filter((word) => /^[a-z]{3,}$/.test(word));
  });
  const has = (pattern: RegExp) => words.some((own) => own.some((word) => pattern.test(word)));
  return {
    classIsKind: words.slice(0, 2).some((own) => own.some(kindNamed)),
    inRemarks: has(/^(review|comment)s?$/),
    inBreadcrumbs: has(/^breadcrumbs?$/),
  };
}

/** For each text, how many others in the region stand under the same tags and classes, and how many of them before it. */
const repeatsIn = byObject((region: Region) => {
  const { page, from } = region;
  const pathOf = (at: number) =>
    page
      .ancestors(at, from + 1)
      .reduce((path, up) => hashed(hashed(path, page.tokens.name(up)), page.tokens.classes(up)[0] ?? ''), 0);
  const places = [...groupBy(textsOf(region), pathOf).values()];
  return new Map(
    places.flatMap((texts) => texts.map((at, before) => [at, { others: texts.length - 1, before }] as const)),
  );
});

function ofMarkup(sample: Sample, cell: Cell): Signs {
  const { region, spot } = cell;
  const { page } = region;
  const { tokens } = page;
  const holders = spot.attribute ? [spot.first] : holdersOf(region, spot);
  const around = page.ancestors(spot.first, region.from).map((up) => tokens.name(up));
  const within = (names: RegExp) => around.some((name) => names.test(name));
  const opening = labelOpening(cell);
  const label = opening ? spot.first : labelOf(sample, region, spot);
  const labelled = opening !== undefined || isLabelled(sample, region, spot);
  const sign = spot.attribute ? undefined : pageSignOf(sample, page, spot.first);
  const repeats = repeatsIn(region).get(spot.attribute ? page.textAfter(spot.first) : spot.first);
  const [named] = holders.flatMap((at) => ownTests(page, at).filter(({ strength }) => strength >= 0.75));
  return {
    ...ofClasses(region, spot.first),
    labelled,
    labelShared: opening !== undefined || (labelled && label >= 0 && sample.sharing(page, label)),
    labelRepeats: labelled && scaled(Math.max(0, timesLabelled(sample, region, spot) - 1), 10),
    introduced: label >= 0,
    labelIsKind: kindNamed(label < 0 ? (sign ?? '') : (opening ?? tokens.text(label))) !== undefined,
    inRows: sign !== undefined || (labelled && label >= 0 && (label > spot.first || isInRows(page, label, spot.first))),
    underHeader: sample.ofRecords ? isUnderHeader(cell) : cellAround(tokens, spot.first)?.header !== undefined,
    marked: isTerm(page, spot.first) || holders.some((at) => tokens.attribute(at, 'itemprop')),
    named: named !== undefined,
    namesakes: named ? scaled(countBetween(page.index.positions(named.test), region.from, region.to) - 1, 10) : 0,
    repeated: !labelled && scaled(repeats?.others ?? 0, 20),
    later: !labelled && (repeats?.before ?? 0) > 0,
    ownElement: holders.length > 0,
    pieces: !spot.attribute && spot.first < spot.last,
    inH1: within(/^h1$/),
    inHeading: within(/^h[2-6]$/),
    inLink: within(/^a$/),
    folderIsKind: !spot.attribute && kindNamed(folderOf(page, spot.first) ?? '') !== undefined,
    inControl: within(/^(button|label|select|textarea)$/),
    inForm: within(/^form$/),
    inParagraph: within(/^p$/),
    inItem: within(/^li$/),
    inTime: within(/^time$/),
    inCode: within(/^(pre|code)$/),
    struck: !spot.attribute && strikerOf(page, spot.first) >= 0,
    attribute: spot.attribute !== undefined,
    link: spot.attribute === 'href',
    toPlace: spot.attribute === 'href' && /#/.test(tokens.attribute(spot.first, 'href') ?? ''),
    image: spot.attribute === 'src',
    drawn:
      spot.attribute !== undefined && tokens.syntax === 'html' && !/^(href|src|content|datetime)$/.test(spot.attribute),
    aroundHeading: spot.attribute === 'href' && /^h\d$/.test(tokens.name(spot.first + 1)),
    template: !spot.attribute && sample.sharing(page, spot.first),
  };
}

/** Whether a token is on one of several like boxes, each with a link and with a picture or a price, none of which has the headline. */
function isOnCard(page: ParsedPage, at: number, headline: number, isPrice: boolean): boolean {
  const { tokens } = page;
  const has = (name: string, box: number) => page.index.seek([{ name }], box, tokens.ends[box], false) >= 0;
  const isCard = (box: number) =>
    page.textCount(box) >= CARD_TEXTS.least &&
    (isPrice || has('img', box)) &&
    has('a', box) &&
    !(box < headline && headline < tokens.ends[box]);
  const kindOf = (box: number) => `${tokens.name(box)}.${tokens.classes(box)[0]}`;
  return page.ancestors(at).some((box) => {
    if (tokens.parents[box] < 0 || page.textCount(box) > CARD_TEXTS.most || !isCard(box)) return false;
    return page
      .children(tokens.parents[box])
      .some((each) => each !== box && kindOf(each) === kindOf(box) && isCard(each));
  });
}

const subjectOf = byObject((page: ParsedPage) => {
  const { headline } = prominenceOf(page);
  return headline < 0 ? '' : fold(page.tokens.text(headline));
});

function inPage(sample: Sample, { region: { page }, spot }: Cell, text: string): Signs {
  const { headline, title } = prominenceOf(page);
  const [subject, key] = [subjectOf(page), fold(text.slice(0, 300))];
  const inHead = isInHead(page, spot.first);
  const isHeadline = !spot.attribute && spot.first <= headline && headline <= spot.last;
  const shown = { inTitle: key.length > 3 && title.includes(key), isSubject: key === subject };
  if (inHead || page.tokens.syntax === 'xml')
    return { ...shown, unshown: true, inHead, depth: !inHead && scaled(page.ancestors(spot.first).length, 8) };
  const both = headline < 0 ? -1 : commonAncestor(page, Math.min(headline, spot.first), Math.max(headline, spot.first));
  const after = headline >= 0 && spot.first > headline ? countBetween(page.texts, headline, spot.first) : 0;
  return {
    ...shown,
    headline: isHeadline,
    section: spot.first === spot.last && !spot.attribute && trailOf(page.tokens).at(-1) === spot.first,
    echo: !isHeadline && subject.length > 3 && key.includes(subject) && key.length < subject.length + 80,
    ofOtherPage: key.length > 3 && sample.regions.some((other) => other.page !== page && subjectOf(other.page) === key),
    near: nearness(page, spot.first),
    byline: after > 0 && after <= 3,
    distance: scaled(after, 200),
    beforeHeadline: spot.last < headline,
    apart: both < 0 ? 1 : page.textCount(both) / page.texts.length,
    place: countBelow(page.texts, spot.first) / page.texts.length,
    covered: 1 - exposureOf(page, spot.first),
    inCards: isOnCard(page, spot.first, headline, text.length < 40 && amountsIn(text).length > 0),
    [`region:${regionKindAt(page.tokens, spot.first) ?? 'none'}`]: true,
  };
}

function inRecord({ region: { page, from, to }, spot }: Cell): Signs {
  const before = countBetween(page.texts, from, spot.first);
  return {
    first: before === 0,
    place: before / (countBetween(page.texts, from, to) || 1),
    width: scaled(countBetween(page.texts, from, to), 30),
    covered: Math.max(0, 1 - exposureOf(page, spot.first) / exposureOf(page, from)),
  };
}

export function evidenceOf(sample: Sample, cells: Cells): Evidence {
  const all = present(cells);
  const values = all.map(({ texts }) => texts.join());
  const distinct = new Set(values).size;
  const evidence: Evidence = {
    fill: all.length / cells.length,
    everywhere: Number(all.length === cells.length),
    lone: Number(all.length === 1 && cells.length > 1),
    constant: Number(distinct === 1 && all.length > 1),
    variety: all.length > 1 ? (distinct - 1) / (all.length - 1) : 0,
    uneven: scaled(
      Math.max(...values.map(({ length }) => length)) / (meanOf(values, ({ length }) => length) || 1) - 1,
      4,
    ),
  };
  // That a value is the same everywhere says the more against it, the more regions there are.
  evidence.constantOn = evidence.constant * scaled(all.length, 24);
  const read = spread(all, CELLS_READ);
  for (const cell of read) {
    const [text = ''] = cell.texts;
    const place = sample.ofRecords ? inRecord(cell) : inPage(sample, cell, text);
    for (const signs of [ofText(text), ofMarkup(sample, cell), place])
      for (const name in signs)
        if (signs[name]) evidence[name] = (evidence[name] ?? 0) + Number(signs[name]) / read.length;
  }
  return evidence;
}
