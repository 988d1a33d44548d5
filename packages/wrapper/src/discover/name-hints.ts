// What a page calls a candidate: its labels, table headers, semantic attributes and class names, and the look of its values.

import { cellAround, isHiddenAddress } from '@ternary/page';
import { byObject, byString, countBetween } from '@ternary/page/internal';
import { stableName, wordsOf } from '@ternary/tokenizer';
import { amountIn, hasCurrency } from '@ternary/values';
import { meanOf, prevailing, spread } from '../collections.js';
import type { Part } from '../format.js';
import { isWrittenLabel, labelOf } from '../rules/captions.js';
import type { Sample } from '../rules/sample.js';
import { strikerOf } from '../run/current.js';
import { spotText } from '../run/read.js';
import { PROPERTY } from '../view/embedded.js';
import { folderAround } from '../view/link-folder.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { prominenceOf } from '../view/prominence.js';
import { commonAncestor, holdersOf, type Spot, spotOf } from '../view/spot.js';
import { isLayoutClass } from '../view/words.js';
import { isTerm } from './attributes.js';
import type { Cell } from './candidate.js';
import { fromIdentifier, fromText, slug } from './name-words.js';
import { signOf } from './signs.js';

/** More cells than this name nothing better. */
const CELLS_READ = 12;

export interface NameHints {
  /** A text that is written as its label, or its table's header. */
  readonly label?: string;
  /** The tab whose panel it fills. */
  readonly tab?: string;
  /** What the icon before it shows. */
  readonly icon?: string;
  /** Its `itemprop`, its XML element or its JSON key. */
  readonly key?: string;
  /** Whether that key is of XML or JSON, whose author has named each value. */
  readonly isKeyed?: boolean;
  /** `title`, for a heading. */
  readonly role?: string;
  /** The word after a number, or a heading that has nothing else under it. */
  readonly word?: string;
  /** A class of its own elements, and of those just around them. */
  readonly ownClass?: string;
  readonly nearClass?: string;
  /** The folder that its links lead to, as in `/tags/salvage`. */
  readonly folder?: string;
  /** What its values look like, such as `price`. */
  readonly look?: string;
  /** A text of the template before it that is not written as a label. */
  readonly lead?: string;
  /** `url` or `image`, if it is one. */
  readonly address?: string;
  /** The name where nothing else gives one. */
  readonly fallback?: string;
  /** The page's language, if it says. */
  readonly lang?: string;
}

/** An XML element's name; `<brand><name>` gives `brand`, where a bare `name` would say little. */
function fromElementName({ tokens, isXmlDocument }: ParsedPage, at: number): string | undefined {
  const propertyOf = (each: number) => (isXmlDocument ? undefined : tokens.attribute(each, PROPERTY));
  const wordsAt = (each: number) => {
    const name = each < 0 ? '' : (propertyOf(each) ?? tokens.name(each));
    // A thing at the top of the JSON has no key.
    return wordsOf(
      (name === 'json' && !isXmlDocument ? (tokens.attribute(each, 'type') ?? '') : name).split(':').at(-1) as string,
    );
  };
  const [own, parent] = [wordsAt(at), tokens.parents[at]];
  if (parent < 0 || (tokens.parents[parent] <= 0 && !propertyOf(parent)) || !/^(name|value|text)$/.test(own.join()))
    return slug(own);
  const isAlone = tokens.ends[parent] - parent < 12 && (isXmlDocument || tokens.name(parent) !== 'json');
  return slug(isAlone || propertyOf(parent) ? wordsAt(parent) : own);
}

function fromSemantics(page: ParsedPage, at: number): string | undefined {
  const { tokens } = page;
  if (tokens.syntax === 'xml') return page.isText(at) ? undefined : fromElementName(page, at);
  const given =
    tokens.attribute(at, 'itemprop') ??
    tokens.attribute(at, 'property') ??
    (tokens.name(at) === 'meta' ? tokens.attribute(at, 'name') : undefined);
  return given === undefined
    ? undefined
    : slug(wordsOf(given.split(' ')[0].replace(/^(og|dc|dcterms|citation)[:._]/i, '')));
}

const identifierNamesOn = byObject((_: ParsedPage) => byString((identifier) => fromIdentifier(identifier) ?? ''));

function fromStyling(page: ParsedPage, at: number): string | undefined {
  const { tokens } = page;
  const id = tokens.attribute(at, 'id');
  const identifiers = [
    tokens.attribute(at, 'data-testid'),
    ...tokens.classes(at).filter((name) => !isLayoutClass(name)),
    id && stableName(id),
  ];
  const nameOf = identifierNamesOn(page);
  return identifiers.map((identifier) => identifier && nameOf(identifier)).find(Boolean) || undefined;
}

/** With at most a short word, such as `from`, beside it. */
const isAmount = (text: string) =>
  hasCurrency(text) && text.length - (amountIn(text)?.length ?? Number.NEGATIVE_INFINITY) <= 5;

function fromValues(values: readonly string[]): string | undefined {
  if (meanOf(values, isAmount) >= 0.75) return 'price';
  if (values.every(isHiddenAddress)) return 'email';
  const kinds: [string, RegExp][] = [
    ['stock', /^((\d+ )?in stock|out of stock|sold out)$/i],
    ['email', /^\S+@\S+\.\w+$/],
    ['url', /^(https?:\/\/|www\.)\S+$/],
    ['isbn', /^97[89][\d-]{10,14}$/],
    ['date', /^\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b|^(\d\d? \p{L}{3,9}\.?|\p{L}{3,9}\.? \d\d?,) \d{4}\b/u],
    ['phone', /^\+?\(?\d{2,4}\)?[\s./-]\d{3,4}[\s.-]\d{3,4}$/],
    ['duration', /^(\d\d? ?h(ours?|rs?)?\.? ?\d\d? ?m(in(ute)?s?)?|\d{1,3} ?min(ute)?s?)\.?$/],
    ['reading_time', /^(about )?(\d+|one|a) ?min(ute)?s?\.? (to )?read$/i],
    ['word_count', /^[\d.,]+k? words$/i],
    ['rating', /^\d([.,]\d\d?)? (out )?of (5|10)( stars)?$/],
    ['year', /^\(?(1[89]|20)\d\d\)?$/],
  ];
  return kinds.find(([, pattern]) => meanOf(values, (value) => pattern.test(value)) >= 0.75)?.[0];
}

function lastResort(values: readonly string[]): string {
  if (meanOf(values, (value) => /^[\d.,\s%+-]+$/.test(value)) >= 0.75) return 'number';
  return meanOf(values, (value) => value.split(' ').length) >= 5 ? 'description' : 'text';
}

/** The template's word after a number, as in `12` `votes`. */
function unitAfter(sample: Sample, { page, to }: Region, spot: Spot): string | undefined {
  const next = page.textAfter(spot.last);
  if (spot.attribute || next < 0 || next >= to || next > spot.last + 4 || !/^[\d.,]+[km]?$/i.test(spotText(page, spot)))
    return undefined;
  return /^\p{Ll}{3,}$/u.test(page.tokens.text(next)) && sample.sharing(page, next) >= 0.5
    ? page.tokens.text(next)
    : undefined;
}

/** Whether a label is a heading whose box holds nothing else but the value. */
function isAloneUnder(page: ParsedPage, label: number, { first, last }: Spot): boolean {
  const { tokens } = page;
  const heading = tokens.parents[label];
  if (heading < 0 || !/^h[2-6]$/.test(tokens.name(heading))) return false;
  const box = tokens.parents[heading];
  return (
    box >= 0 && last < tokens.ends[box] && page.textsIn(box).every((at) => at === label || (at >= first && at <= last))
  );
}

/** The name on the tab that opens a panel, if these texts are most of that panel's. */
function tabOver(page: ParsedPage, { first, last }: Spot): string | undefined {
  const { tokens } = page;
  const panel = page
    .ancestors(first)
    .find((up) => tokens.attribute(up, 'role') === 'tabpanel' || tokens.classes(up).includes('tab-pane'));
  const id = panel === undefined ? undefined : tokens.attribute(panel, 'id');
  if (panel === undefined || !id || 2 * countBetween(page.texts, first, last + 1) <= page.textCount(panel))
    return undefined;
  const tab = page.index.seek(
    [{ attributes: [['href', `#${id}`]] }, { attributes: [['aria-controls', id]] }],
    0,
    panel,
    true,
  );
  // A tab may count what it holds.
  return tab < 0 || page.textCount(tab) === 0
    ? undefined
    : fromText(tokens.text(page.textAfter(tab)).replace(/\d/g, ''));
}

function firstOf(source: typeof fromStyling, page: ParsedPage, elements: readonly number[]): string | undefined {
  for (const at of elements) {
    const name = source(page, at);
    if (name) return name;
  }
  return undefined;
}

/** As in `opt-Size` or `attribute_pa_size`. */
const fromControl = (name = '') => fromIdentifier(name.replace(/^((opt|options?|attributes?|pa)[-_[])+/i, ''));

/** As a name, the folder of the link that a token is in. */
export const folderOf = ({ tokens }: ParsedPage, at: number): string | undefined =>
  fromText(folderAround(tokens, at) ?? '');

function hintsOfCell(sample: Sample, { region, spot }: Cell): NameHints {
  const { page } = region;
  const { tokens } = page;
  const holders = spot.attribute ? [spot.first] : holdersOf(region, spot);
  const around = page.ancestors(commonAncestor(page, spot.first, spot.last), region.from);
  const near = around.filter((up) => up > region.from && page.textCount(up) <= 4).slice(0, 3);
  const label = labelOf(sample, region, spot);
  const labelName = label < 0 ? undefined : fromText(tokens.text(label));
  const heading = around.concat(holders).some((up) => (sample.ofRecords ? /^h\d$/ : /^h1$/).test(tokens.name(up)));
  const headline = spot.first === prominenceOf(page).headline && !sample.ofRecords;
  const isPageTitle = around.includes(page.index.positions({ name: 'title' })[0]);
  const isAddress = around.some((up) => tokens.name(up) === 'address');
  const isAlone = label >= 0 && !sample.ofRecords && isAloneUnder(page, label, spot);
  const sign = signOf(sample, page, spot.first);
  const isWritten = isWrittenLabel(sample, page, label, spot.first);
  const isHeaded = cellAround(tokens, spot.first)?.header !== undefined;
  const ownKey = tokens.syntax === 'xml' && spot.attribute ? slug(wordsOf(spot.attribute)) : undefined;
  return {
    label: isWritten && !(isHeaded && sign) ? labelName : isHeaded ? sign : undefined,
    tab: sample.ofRecords || spot.attribute ? undefined : tabOver(page, spot),
    icon: isHeaded ? undefined : sign,
    key: ownKey ?? firstOf(fromSemantics, page, tokens.syntax === 'xml' ? [...holders, ...around] : holders),
    role: heading || headline ? 'title' : isPageTitle ? 'page_title' : isAddress ? 'address' : undefined,
    word: unitAfter(sample, region, spot) ?? (isAlone ? labelName : undefined),
    ownClass: firstOf(fromStyling, page, holders),
    nearClass: firstOf(fromStyling, page, near),
    folder: folderOf(page, spot.first),
    lead: label >= 0 && (page.lineEnd(label) > spot.first || label >= spot.first - 8) ? labelName : undefined,
  };
}

/** Each hint that half of the cells have. */
function agreed(cells: readonly Cell[], hintsOf: (cell: Cell) => NameHints): NameHints {
  const all = spread(cells, CELLS_READ).map(hintsOf);
  const sources = Object.keys(all[0]) as (keyof NameHints)[];
  const { tokens } = cells[0].region.page;
  const hints = sources.map((source) => [
    source,
    prevailing(
      all.map((each) => each[source]),
      0.5,
    ),
  ]);
  return { ...Object.fromEntries(hints), lang: tokens.attribute(0, 'lang'), isKeyed: tokens.syntax === 'xml' };
}

export function hintsOfColumn(sample: Sample, cells: readonly Cell[]): NameHints {
  const hints = agreed(cells, (cell) => hintsOfCell(sample, cell));
  const values = cells.map(({ texts }) => texts[0]);
  const [{ region, spot }] = cells;
  const { page } = region;
  const attribute = page.tokens.syntax === 'xml' || isTerm(page, spot.first) ? undefined : spot.attribute;
  const isStruck = !attribute && cells.every(({ region, spot }) => strikerOf(region.page, spot.first) >= 0);
  const isTime = attribute === 'datetime' || page.tokens.name(page.tokens.parents[spot.first]) === 'time';
  const look =
    fromValues(values) ?? (isTime && !values.every((value) => /^\d\d?:\d\d/.test(value)) ? 'date' : undefined);
  const isShared = (name: string) =>
    cells.every(({ region, spot }) => region.page.tokens.classes(spot.first).includes(name));
  const drawn =
    attribute === 'class'
      ? page.tokens.classes(spot.first).filter(isShared).map(fromIdentifier).find(Boolean)
      : undefined;
  return {
    ...hints,
    ownClass: hints.ownClass ?? drawn,
    look: look === 'price' && isStruck ? 'old_price' : look,
    address: attribute === 'href' ? 'url' : attribute === 'src' ? 'image' : undefined,
    fallback: lastResort(values),
  };
}

/** A part is named by the words beside it or by its values. The `only` part is its column, less a label or a unit. */
export function hintsOfPart(
  whole: NameHints,
  { after = [], before = '' }: Part,
  cells: readonly Cell[],
  only: boolean,
): NameHints {
  const label = fromText(/([^|·•–—,;()]+)[:：]$/.exec(after.at(-1) ?? '')?.[1] ?? '');
  const isNumber = cells.every(({ texts }) => /^[\d.,]+( |$)/.test(texts[0]));
  const word = isNumber && /^\p{L}{3}/u.test(before) ? fromText(before.split(' ')[0]) : undefined;
  const lead = fromText(after.at(-1) ?? '');
  if (only) return { ...whole, label: label ?? whole.label, word: whole.word ?? word, lead: lead ?? whole.lead };
  const isPhrase = cells.every(({ texts }) => /^\S+( \p{Ll}+){2}/u.test(texts[0]));
  const fallback = isPhrase || whole.fallback === 'description' ? 'summary' : whole.fallback;
  // The label of the whole is that of its first part too.
  return { label: after.length ? label : whole.label, word, lead, look: whole.look, fallback, lang: whole.lang };
}

export function hintsOfList(sample: Sample, cells: readonly Cell[], records: boolean): NameHints {
  const hints = agreed(cells, ({ region, spot, items = [] }) => {
    const [{ page, from: first }] = items;
    const { tokens } = page;
    const label = sample.labelBefore(region, first);
    const holder = label < 0 ? '' : tokens.name(tokens.parents[label]);
    const labelName = label < 0 || (holder === 'th' && records) ? undefined : fromText(tokens.text(label));
    const own = [first, ...holdersOf(items[0], spotOf(items[0]) ?? { first, last: first })].filter(
      (at) => !page.isText(at),
    );
    const select = tokens.name(first) === 'option' ? tokens.parents[first] : -1;
    const isLabel = label >= 0 && (select >= 0 || sample.names(page, label, first) || /^h[2-6]$/.test(holder));
    return {
      label: isLabel ? labelName : undefined,
      tab: sample.ofRecords ? undefined : tabOver(page, spot),
      key: firstOf(fromSemantics, page, own),
      role: tokens.name(first) === 'p' && !records ? 'paragraphs' : undefined,
      word: select < 0 ? undefined : (fromControl(tokens.attribute(select, 'name')) ?? 'option'),
      ownClass: firstOf(fromStyling, page, own),
      nearClass: firstOf(fromStyling, page, page.ancestors(first, region.from + 1).slice(0, 2)),
      folder: records ? undefined : folderOf(page, page.textAfter(first - 1)),
      lead: labelName,
    };
  });
  return { ...hints, fallback: records ? 'items' : 'texts' };
}
