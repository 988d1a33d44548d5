// Names for fields that nobody named: from labels, table headers, semantic attributes, class names and values.

import { cellAround, isHiddenAddress } from '@ternary/page';
import { byObject, byString } from '@ternary/page/internal';
import { stableName, wordsOf } from '@ternary/tokenizer';
import { amountIn, hasCurrency } from '@ternary/values';
import { meanOf, prevailing } from '../collections.js';
import type { Part } from '../format.js';
import type { Sample } from '../rules/sample.js';
import { strikerOf } from '../run/current.js';
import { spotText } from '../run/read.js';
import { PROPERTY } from '../view/embedded.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { prominenceOf } from '../view/prominence.js';
import { commonAncestor, holdersOf, type Spot, spotOf } from '../view/spot.js';
import { isLayoutClass } from '../view/words.js';
import { isTerm } from './attributes.js';
import type { Column } from './column.js';

const MAX_WORDS = 4;
/** The first so many of a cell's proposals are names that the page gives it. */
const TELLING_SOURCES = 5;
/** Words of class names that say how something is shown, not what it is. */
const FILLER = new Set(
  `wrapper wrap container inner outer block box row col column cell item items list content contents text txt value val
  field main module component js ui el element div span link lbl ctl info data left right top bottom small large big
  medium bold primary secondary default base root style styles styled typography section area panel group body og entry card layout md sm lg xs
  tiny normal long short wide narrow standard basic grey gray red green blue black white dark light odd even oddrow evenrow
  first last active undefined null margin padding float center centered clear cont txt here class`.split(/\s+/),
);

function slug(words: readonly string[]): string | undefined {
  const kept = words.slice(0, MAX_WORDS);
  while (words.length > MAX_WORDS && kept.length > 2 && (kept.at(-1) as string).length <= 3) kept.pop();
  return kept.some((word) => /\p{L}/u.test(word)) ? kept.join('_') : undefined;
}

const fromText = (text: string) => slug(wordsOf(text.toLowerCase().replace(/\(s\)|['’]/g, '')));

/** A name that a build tool made up, such as `FCIprz` or `x0m4Ds`, holds between pages and says nothing. */
function isGibberish(word: string): boolean {
  return (
    (/\d\p{L}|[^aeiouy\d]{5}/u.test(word) && /^[a-z\d]+$/.test(word)) ||
    (/^[a-z]{3,}$/.test(word) && !/[aeiouy]/.test(word))
  );
}

/** Whether a short name's capitals fall at random, as in `ewhhUZ`, and not at the starts of words. */
function isScrambled(segment: string): boolean {
  const humps = segment.match(/[A-Z]+[a-z]*|[a-z]+/g) ?? [];
  const isWord = (hump: string) =>
    /^[A-Z]?[a-z]{2,}$|^(ID|URL|ISBN|SKU|By|Id|No)$/.test(hump) && /[aeiouy]/i.test(hump);
  return segment.length <= 7 && /[a-z]/.test(segment) && /.[A-Z]/.test(segment) && !humps.every(isWord);
}

function fromIdentifier(identifier: string): string | undefined {
  if (/^[a-z]{2,4}-(?=\w*\d)[a-z\d]{6,7}$/.test(identifier)) return undefined;
  if (
    identifier.length <= 10 &&
    (/[A-Z]{2}[a-z]|[a-z][A-Z]{2}|[A-Z].*\d|\d.*[A-Z]/.test(identifier) ||
      (/[A-Z]/.test(identifier) && wordsOf(identifier).every((word) => word.length < 4)))
  )
    return undefined;
  // In `card__price--sale`, the element is `price`.
  const element = identifier.includes('__')
    ? (identifier.split('--')[0].split('__').filter(Boolean).at(-1) ?? '')
    : identifier;
  const words = element
    .split(/[-_]/)
    .filter((segment) => !isScrambled(segment))
    .flatMap(wordsOf)
    .filter((word) => !/^\p{L}{0,3}\d+$/u.test(word))
    .map((word) => word.replace(/\d+$/, ''))
    .filter((word) => !FILLER.has(word) && !isGibberish(word) && (word.length > 2 || /^(id|by|no)$/.test(word)));
  return slug(words.slice(-2));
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
  return given === undefined ? undefined : slug(wordsOf(given.split(' ')[0]).filter((word) => word !== 'og'));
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

function fromHeader(page: ParsedPage, at: number): string | undefined {
  return fromText(cellAround(page.tokens, at)?.header ?? '');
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

/** What one cell's surroundings call it, best source first. */
function proposals(sample: Sample, region: Region, spot: Spot): (string | undefined)[] {
  const { page } = region;
  const { tokens } = page;
  const holders = spot.attribute ? [spot.first] : holdersOf(region, spot);
  const around = page.ancestors(commonAncestor(page, spot.first, spot.last), region.from);
  const near = [...holders, ...around.filter((up) => up > region.from && page.textCount(up) <= 4).slice(0, 3)];
  const label = spot.attribute ? -1 : sample.labelBefore(region, spot.first);
  // A label such as `By` or `At` is no name.
  const labelName =
    label < 0 || (/^[a-z]{1,2}:?$/i.test(tokens.text(label)) && !/^[A-Z]+:?$/.test(tokens.text(label)))
      ? undefined
      : fromText(tokens.text(label));
  const heading = around.concat(holders).some((up) => (sample.ofRecords ? /^h\d$/ : /^h1$/).test(tokens.name(up)));
  const headline = spot.first === prominenceOf(page).headline && !sample.ofRecords;
  const firstOf = (source: typeof fromStyling, elements: number[]) => {
    for (const at of elements) {
      const name = source(page, at);
      if (name) return name;
    }
    return undefined;
  };
  const kind = fromValues([spotText(page, spot)]);
  const sameLine = label >= 0 && page.lineEnd(label) > spot.first;
  return [
    label >= 0 && sample.names(page, label, spot.first) && !sample.ofRecords ? labelName : undefined,
    sample.ofRecords ? fromHeader(page, spot.first) : undefined,
    firstOf(fromSemantics, tokens.syntax === 'xml' ? [...holders, ...around] : holders),
    label >= 0 && sample.names(page, label, spot.first) ? labelName : undefined,
    heading || headline
      ? 'title'
      : around.includes(page.index.positions({ name: 'title' })[0])
        ? 'page_title'
        : undefined,
    /^(phone|email|isbn)$/.test(kind ?? '') ? kind : undefined,
    unitAfter(sample, region, spot),
    label >= 0 && !sample.ofRecords && isAloneUnder(page, label, spot) ? labelName : undefined,
    firstOf(fromStyling, holders),
    kind,
    sameLine ? labelName : undefined,
    firstOf(fromStyling, near),
    label >= 0 && label >= spot.first - 8 ? labelName : undefined,
  ];
}

function agreed(proposed: readonly (string | undefined)[][]): string | undefined {
  return proposed[0]
    .map((_, source) =>
      prevailing(
        proposed.map((each) => each[source]),
        0.5,
      ),
    )
    .find(Boolean);
}

/** A column's name; whether the page gives it that name; and whether it is only made up from the look of the values. */
export function nameColumn(sample: Sample, column: Column): { name: string; telling: boolean; madeUp: boolean } {
  const proposed = [...column].map(([region, spot]) => proposals(sample, region, spot));
  const given = agreed(proposed);
  return {
    name: withKind(given, column),
    madeUp: given === undefined,
    telling: agreed(proposed.map((each) => each.slice(0, TELLING_SOURCES))) !== undefined,
  };
}

function withKind(name: string | undefined, column: Column): string {
  const cells = [...column];
  const [[{ page }, { attribute, first }]] = cells;
  const arePrices = !attribute && cells.every(([region, spot]) => isAmount(spotText(region.page, spot)));
  if (arePrices && cells.every(([region, spot]) => strikerOf(region.page, spot.first) >= 0)) return 'old_price';
  if (arePrices && /^(price_)?(amount|money)$/.test(name ?? '')) return 'price';
  if (name && isTerm(page, first)) return name;
  if (page.tokens.syntax === 'xml' && attribute) return slug(wordsOf(attribute)) ?? 'text';
  if (attribute === 'href')
    return !name || name === 'title' || name === 'url' ? 'url' : `${name.replace(/_?url$/, '')}_url`;
  if (attribute === 'class' && !name) {
    const shared = page.tokens
      .classes(first)
      .filter((each) => cells.every(([region, spot]) => region.page.tokens.classes(spot.first).includes(each)));
    return shared.map(fromIdentifier).find(Boolean) ?? 'text';
  }
  if (attribute === 'src') return 'image';
  if (attribute === 'datetime') return name ?? 'date';
  return name ?? lastResort(cells.map(([region, spot]) => spotText(region.page, spot)));
}

/** The name of a part of a column's values, from the words beside it or from the values. */
export function namePart(
  whole: string,
  { after = [], before = '' }: Part,
  values: readonly string[],
  only: boolean,
): string {
  const label = /([^|·•–—,;()]+)[:：]$/.exec(after.at(-1) ?? '')?.[1];
  const labelName = label && fromText(label);
  if (labelName) return labelName;
  if (only) return whole;
  const unit = lastResort(values) === 'number' ? fromText(before.split(' ')[0]) : undefined;
  const kind = fromValues(values) ?? lastResort(values);
  return unit ? `${whole}_${unit}` : kind === 'text' || kind === 'number' ? `${whole}_part` : kind;
}

function plural(name: string): string {
  if (/s$|[^a-z]$/.test(name)) return name;
  // A participle, such as `related`, has no plural.
  if (/[a-z]{2}[^e_]ed$/.test(name)) return `${name}_list`;
  return /[^aeiou]y$/.test(name) ? `${name.slice(0, -1)}ies` : /(x|ch|sh)$/.test(name) ? `${name}es` : `${name}s`;
}

export function nameList(sample: Sample, lists: ReadonlyMap<Region, readonly Region[]>, records: boolean): string {
  const proposed = [...lists].map(([region, items]) => {
    const { page } = region;
    const first = items[0].from;
    const label = sample.labelBefore(region, first);
    const labelName =
      label < 0 || (page.tokens.name(page.tokens.parents[label]) === 'th' && records)
        ? undefined
        : fromText(page.tokens.text(label));
    const inner = holdersOf(items[0], spotOf(items[0]) as Spot);
    const own = [first, ...inner].map((at) => fromSemantics(page, at) ?? fromStyling(page, at)).find(Boolean);
    const container = page
      .ancestors(first, region.from + 1)
      .slice(0, 2)
      .map((at) => fromStyling(page, at))
      .find(Boolean);
    const select = page.tokens.name(first) === 'option' ? page.tokens.parents[first] : -1;
    const control = select < 0 ? undefined : (fromIdentifier(page.tokens.attribute(select, 'name') ?? '') ?? 'option');
    const introduced =
      label >= 0 && (sample.names(page, label, first) || /^h[2-6]$/.test(page.tokens.name(page.tokens.parents[label])));
    const prose = page.tokens.name(first) === 'p' && !records ? 'paragraphs' : undefined;
    return [
      introduced ? labelName : undefined,
      items.length > 3 || !(own || container) ? prose : undefined,
      own && plural(own),
      control && plural(control),
      container,
      prose,
    ];
  });
  return agreed(proposed) ?? (records ? 'items' : 'texts');
}

/** The fields with a number added to each name that an earlier field has. */
export function withDistinctNames<F extends { readonly name: string }>(fields: readonly F[]): F[] {
  const taken = new Set<string>();
  return fields.map((field) => {
    let name = field.name;
    for (let nth = 2; taken.has(name); nth++) name = `${field.name}_${nth}`;
    taken.add(name);
    return { ...field, name };
  });
}
