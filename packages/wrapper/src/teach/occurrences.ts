// Every place in a region that an example could have been copied from.

import { byToken } from '@ternary/page/internal';
import { daysOf, fold, sameValue } from '@ternary/values';
import { maxBy, uniqueBy } from '../collections.js';
import { SOURCES, type SourceName } from '../format.js';
import { cut, readAttribute, spotText } from '../run/read.js';
import { elementsOf, type ParsedPage, type Region, regionOf, sourceIn } from '../view/parsed-page.js';
import { exposureOf, isInHead, nearness } from '../view/prominence.js';
import { commonAncestor, holdersOf, type Spot, spotOf } from '../view/spot.js';
import { type Hit, hitsOf } from '../view/text-search.js';
import { trimmingsOf } from './trimming.js';

/** How likely each kind of place is the one meant. People copy what they see, and mostly all of it. */
const MERIT = {
  attribute: 0.8,
  'json-ld': 0.9,
  state: 0.7,
  /** The least and the most for a part of a text, by how much of it the part is. */
  part: [0.45, 0.85],
  cutShort: 0.9,
  /** For a small number that is the day or the month of a date, as any count may be by chance. */
  day: 0.4,
  /** For a place that no reader sees, when the text is also in plain view. */
  alsoShown: 0.75,
  /** Equal only once punctuation is dropped, as `12.5` and `125` are. */
  otherSigns: 0.85,
};
/** An example this long that stops in the middle of a text was cut short, and is no part of it. */
const LONG = 40;
const TRIMMINGS = 4;
const PARTIAL_HITS = 40;
const NOT_VALUES = new Set(['class', 'style', 'id', 'width', 'height', 'colspan', 'rowspan', 'tabindex']);

/** Without spaces, and without the marks inside numbers, which markup may stand in for. */
const withoutMarks = (text: string) => text.replace(/\s/g, '').replace(/(?<=\d)[.,](?=\d)/g, '');

/** The texts around a hit that it may be a part of: its own, its element's, and its line's. */
function surroundings(region: Region, { first, last }: Hit): Spot[] {
  const { page } = region;
  const holder = commonAncestor(page, first, last);
  const element = page.isText(holder) ? page.tokens.parents[holder] : holder;
  const line = spotOf({
    page,
    from: Math.max(region.from, page.lineStart(first)),
    to: Math.min(region.to, page.lineEnd(last)),
  });
  const around = [element >= region.from ? spotOf(regionOf(page, element)) : undefined, line];
  return uniqueBy(
    [{ first, last }, ...around.filter((spot) => spot !== undefined)],
    (spot) => `${spot.first}-${spot.last}`,
  );
}

function partsOf(spot: Spot, text: string, typed: string): Spot[] {
  const [least, most] = MERIT.part;
  const isDay = /^\d\d?$/.test(typed) && daysOf(text).length > 0;
  const merit = (least + (most - least) * Math.sqrt(Math.min(1, typed.length / text.length))) * (isDay ? MERIT.day : 1);
  return trimmingsOf(text, typed)
    .slice(0, TRIMMINGS)
    .map((trimming) => ({ ...spot, part: trimming.part, merit: merit * trimming.merit }));
}

/** A spot whose letters and digits are the example's. A bare number typed for `$12` asks for the number. */
function wholeOf(spot: Spot, text: string, typed: string): Spot {
  const bare =
    /^[\d\s.,]+$/.test(typed) && /[^\d\s.,]/.test(text) && fold(cut(text, { pick: 'number' })) === fold(typed);
  // The sign between two crumbs is no part of the first, nor is the one before a tag.
  const before = text.startsWith(typed) ? /^ ([»›>|·•/])$/.exec(text.slice(typed.length))?.[1] : undefined;
  return {
    ...spot,
    ...(before && { part: { before } }),
    ...(/^# ?\p{L}/u.test(text) && !typed.startsWith('#') && { part: { after: ['#'] } }),
    ...(bare && { part: { pick: 'number' } }),
    merit: (spot.merit ?? 1) * (sameValue(text, typed) ? 1 : MERIT.otherSigns),
  };
}

/** The paragraph, or the run of paragraphs, that a cut-short example opens. */
function completions(region: Region, hit: Hit): Spot[] {
  const { page } = region;
  const whole = surroundings(region, hit).filter((spot) => spot.first === hit.first);
  const longest = whole.at(-1) as Spot;
  const [outermost] = holdersOf(region, longest).slice(-1);
  const parent = outermost === undefined ? -1 : page.tokens.parents[outermost];
  const paragraphs =
    parent >= region.from &&
    page.tokens.name(outermost) === 'p' &&
    page.children(parent).every((child) => page.tokens.name(child) === 'p');
  const passage = paragraphs && page.textAfter(parent) === longest.first ? spotOf(regionOf(page, parent)) : undefined;
  return [{ ...(passage ?? longest), merit: MERIT.cutShort }];
}

function inTexts(region: Region, typed: string): Spot[] {
  const { page } = region;
  const hits = hitsOf(region, typed);
  if (!hits.length) return passages(region, typed);
  const trailsOff = /(…|\.\.\.)$/.test(typed.trim());
  const whole = hits.filter((hit) => hit.opens && hit.closes);
  const spots = whole.flatMap((hit): Spot[] => {
    // Signs in tags of their own, as the `$` of `<b>$</b>12`, belong to the value if the example has them.
    const [exact] = surroundings(region, hit).filter(
      (spot) => withoutMarks(spotText(page, spot)) === withoutMarks(typed),
    );
    const spot = exact ?? { first: hit.first, last: hit.last };
    const text = spotText(page, spot);
    if (trailsOff && !/(…|\.\.\.)$/.test(text) && typed.length >= LONG / 2) return completions(region, hit);
    return [wholeOf(spot, text, typed)];
  });
  const partial = hits.filter((hit) => !(hit.opens && hit.closes));
  const shortestFirst = partial.sort((a, b) => page.tokens.text(a.first).length - page.tokens.text(b.first).length);
  for (const hit of shortestFirst.slice(0, PARTIAL_HITS)) {
    const parts = surroundings(region, hit).flatMap((spot) => partsOf(spot, spotText(page, spot), typed));
    const atDivider = parts.some(({ part }) => /^[-–—|·•(]/.test(part?.before ?? ''));
    const cutShort = hit.opens && (trailsOff || (typed.length >= LONG && !atDivider));
    spots.push(...(cutShort ? completions(region, hit) : parts));
  }
  return spots;
}

/** The passages that `First words … last words` stands for, the shortest for each opening. */
function passages(region: Region, typed: string): Spot[] {
  const [opening, closing, ...more] = typed.split(/\s*(?:\[(?:…|\.\.\.)\]|…|\.\.\.(?!\.))\s*/);
  if (more.length || !fold(opening) || !fold(closing ?? '')) return [];
  const ends = hitsOf(region, closing).filter(({ closes }) => closes);
  return hitsOf(region, opening).flatMap(({ first, last, opens }) => {
    const end = maxBy(
      ends.filter((hit) => hit.last >= last),
      (hit) => -hit.last,
    );
    return opens && end ? [{ first, last: end.last, isPassage: true }] : [];
  });
}

/** Whether an address is the example, which may be absolute where the page's is not. */
function sameAddress(page: ParsedPage, at: number, name: string, address: string, typed: string): boolean {
  const relative = address.replace(/^(\.{0,2}\/)+/, '');
  return (
    address !== '' &&
    (address === typed ||
      page.tokens.attribute(at, name) === typed ||
      (relative.length > 3 && URL.canParse(typed) && typed.endsWith(`/${relative}`)))
  );
}

type Attribute = { readonly attribute: string; readonly text: string; readonly folded: string };

/** Many examples are sought in one page. */
const attributesOf = byToken((page: ParsedPage, at): Attribute[] => {
  const names = new Set(page.tokens.attributes(at).map(({ name }) => name));
  if (page.tokens.name(at) === 'img') names.add('src');
  return Array.from(names, (attribute) => {
    const text = readAttribute(page, at, attribute);
    return { attribute, text, folded: fold(text) };
  });
});

function inAttributes(region: Region, typed: string, partly: boolean): Spot[] {
  const { page } = region;
  const needle = fold(typed);
  const mayHold = ({ attribute, folded }: Attribute) =>
    attribute === 'href' || attribute === 'src' || folded.includes(needle);
  return elementsOf(region).flatMap((at) => {
    return attributesOf(page, at)
      .filter(mayHold)
      .flatMap(({ attribute, text, folded }): Spot[] => {
        const spot = { first: at, last: at, attribute, merit: MERIT.attribute };
        if (/^(href|src)$/.test(attribute) && sameAddress(page, at, attribute, text, typed))
          return [{ ...spot, merit: 1 }];
        if (NOT_VALUES.has(attribute) && !partly) return [];
        if (text.length < needle.length || text.length > 40 * (needle.length + 10) || !needle) return [];
        if (folded === needle) return [wholeOf(spot, text, typed)];
        const sought = partly || (attribute === 'content' && text.length < 200);
        return sought && folded.includes(needle)
          ? partsOf(spot, text, typed).map((part) => ({ ...part, merit: (part.merit ?? 1) * MERIT.attribute }))
          : [];
      });
  });
}

function inEmbedded({ page }: Region, typed: string, source: SourceName): Spot[] {
  return inTexts(page.embedded(source).whole, typed)
    .filter(({ first, last }) => first === last)
    .map((spot) => ({ ...spot, source, merit: (spot.merit ?? 1) * MERIT[source] }));
}

/** Where an example stands in a page or a record, likeliest first. */
export function occurrencesOf(region: Region, example: string): Spot[] {
  const typed = example.replace(/\s+/g, ' ').trim();
  const { page } = region;
  const isPage = region === page.whole;
  const placed = (spot: Spot): Spot => {
    const place = !isPage
      ? 1
      : isInHead(page, spot.first)
        ? 0.9
        : exposureOf(page, spot.first) ** (spot.attribute ? 0.4 : 0.2) * (0.8 + 0.2 * nearness(page, spot.first));
    return { ...spot, merit: (spot.merit ?? 1) * place };
  };
  const alike = [
    ...[...inTexts(region, typed), ...inAttributes(region, typed, false)].map(placed),
    ...(isPage && page.tokens.syntax === 'html' ? SOURCES.flatMap((source) => inEmbedded(region, typed, source)) : []),
  ];
  // Where `1.30` is on the page, `-13.0` is no other place of it.
  const same = alike.filter((spot) => sameValue(spotText(sourceIn(region, spot).page, spot), typed));
  const equal = same.length && !/\p{L}{4}/u.test(typed) ? same : alike;
  // Whoever types `$72.99` wants its sign, which the page's metadata lacks.
  const signs = typed.match(/[\p{Sc}%°]/gu) ?? [];
  const signed = equal.filter((spot) =>
    signs.every((sign) => spotText(sourceIn(region, spot).page, spot).includes(sign)),
  );
  const spots = signed.length ? signed : equal;
  const isShown = (spot: Spot) => !spot.attribute && !spot.source && !isInHead(page, spot.first);
  const seen = spots.some((spot) => isShown(spot) && !spot.part);
  const ranked = seen
    ? spots.map((spot) => (isShown(spot) ? spot : { ...spot, merit: (spot.merit ?? 1) * MERIT.alsoShown }))
    : spots;
  const found = spots.length ? ranked : inAttributes(region, typed, true).map(placed);
  return found.sort((a, b) => (b.merit ?? 1) - (a.merit ?? 1));
}
