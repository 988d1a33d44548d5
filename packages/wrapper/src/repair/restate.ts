// A value that a page had before, as the page has it now. A new design writes a date in another way, drops the word
// before a name, cuts an excerpt elsewhere, and keeps its pictures in another folder.
import { looksLikeLabel, visibleText } from '@ternary/page';
import { byObject } from '@ternary/page/internal';
import { daysOf, sameValue } from '@ternary/values';
import { groupBy, maxBy, spread } from '../collections.js';
import type { ValueField, ValuesField } from '../format.js';
import { addressCandidates } from '../recover/candidates.js';
import { addressOf } from '../recover/scorer.js';
import { readCurrent, strikesIn } from '../run/current.js';
import { spotText } from '../run/read.js';
import { occurrencesOf } from '../teach/occurrences.js';
import { type Region, regionOf, sourceIn, textsOf } from '../view/parsed-page.js';
import { type Spot, spotOf } from '../view/spot.js';
import { hitsOf } from '../view/text-search.js';
import { PROSE_LENGTH, type Texts, wordsIn, wordsInCommon } from './agreement.js';

export type TextField = ValueField | ValuesField;

/** The share of a known list's values that a page must still have. */
const STILL_THERE = 0.6;
/** Prose is sought by this many runs of this many words, and around this many places of each. */
const PROBES = { runs: 4, words: 6, places: 3, levels: 5 };
/** A passage that shares this much of its words with a known one is that one, cut or edited. */
const SAME_PASSAGE = 0.5;
/** So many words, as `Last updated on`, may stand before a date in its text. */
const WORDS_BEFORE_DATE = 3;
/** Every day of a month is in it. */
const LEAP_YEAR = 2000;

const fileOf = (address: string) => /([^/?#]+)\/?(?:[?#].*)?$/.exec(address)?.[1] ?? address;

const addressesIn = byObject((region: Region) => {
  const of = (attribute: 'href' | 'src') => addressCandidates(region, attribute).map(({ pieces }) => pieces[0].text);
  return { href: groupBy(of('href'), fileOf), src: groupBy(of('src'), fileOf) };
});

/** The address itself, or the only one that ends in the same name. */
function asAddress(region: Region, known: string, attribute: 'href' | 'src'): string | undefined {
  const namesakes = new Set(addressesIn(region)[attribute].get(fileOf(known)));
  if (namesakes.has(known)) return known;
  const [only] = namesakes;
  // A link to a part of a page, or to a query, is not the link to the page.
  return namesakes.size === 1 && (attribute === 'src' || !/[?#]/.test(known + only)) ? only : undefined;
}

/** The days that a text may mean. One without a year, as `Sep 15` or `09-15`, is given as `09-15`. */
export function daysIn(text: string): string[] {
  if (text.length > PROSE_LENGTH || !/\d/.test(text)) return [];
  const days = daysOf(text);
  if (days.length > 0 || /\d{3}/.test(text)) return days;
  const [separator] = /^\d\d([-/])\d\d$/.exec(text)?.slice(1) ?? [];
  return daysOf(separator ? `${LEAP_YEAR}${separator}${text}` : `${text} ${LEAP_YEAR}`).flatMap(
    (day) => withoutYear(day) ?? [],
  );
}

const withoutYear = (day: string) => /\d\d-\d\d$/.exec(day.length === 5 ? day : day.slice(5))?.[0];

/** By day, with its year and without, the first text that means it. */
const datesIn = byObject((region: Region) => {
  const dates = new Map<string | undefined, string>();
  for (const whole of textsOf(region).map((at) => region.page.tokens.text(at))) {
    const words = whole.length < PROSE_LENGTH && /\d/.test(whole) ? whole.trim().split(' ') : [];
    const endings = words.slice(0, WORDS_BEFORE_DATE + 1).map((_, nth) => words.slice(nth).join(' '));
    const text = endings.find((each) => daysIn(each).length > 0) ?? '';
    for (const day of daysIn(text).flatMap((each) => [each, withoutYear(each)]))
      if (!dates.has(day)) dates.set(day, text);
  }
  return dates;
});

const asDate = (region: Region, known: string) =>
  daysIn(known)
    .map((day) => datesIn(region).get(day))
    .find(Boolean);

function asPassage(region: Region, known: string): string | undefined {
  const { page } = region;
  const words = wordsIn(known);
  const starts = spread([...words.keys()].slice(0, -PROBES.words), PROBES.runs);
  const runs = [...starts, -PROBES.words].map((start) =>
    hitsOf(region, words.slice(start).slice(0, PROBES.words).join(' ')).slice(0, PROBES.places),
  );
  const elements = new Set(
    runs.flat().flatMap(({ first }) => [first, ...page.ancestors(first, region.from).slice(0, PROBES.levels)]),
  );
  // Paragraphs may have no element of their own around them.
  const spans = runs[0].flatMap(({ first }) =>
    (runs.at(-1) ?? []).flatMap(({ last }) => (last > first ? { first, last } : [])),
  );
  const passages = [...[...elements].flatMap((at) => spotOf(regionOf(page, at)) ?? []), ...spans].map(
    ({ first, last }) => {
      const text = visibleText(page.tokens, first, last);
      return { text, shared: text.length > 4 * known.length ? 0 : wordsInCommon(text, known) };
    },
  );
  const best = maxBy(passages, ({ shared }) => shared);
  return best && best.shared >= SAME_PASSAGE ? best.text : undefined;
}

/** A price that is now struck out is no longer the price: the one beside it is. */
function isCurrent({ rules }: TextField, { page }: Region, { first, last, source, attribute }: Spot): boolean {
  if (source || attribute || rules[0].struck) return true;
  const { strikers, others } = strikesIn({ page, from: first, to: last + 1 });
  return strikers.length === 0 || others.length > 0;
}

function asText(field: TextField, region: Region, known: string): string | undefined {
  const hits = hitsOf(region, known).filter(
    (hit) => hit.opens && hit.closes && sameValue(spotText(region.page, hit), known),
  );
  if (hits.some((hit) => isCurrent(field, region, hit))) return known;
  const sale = hits.map(({ first }) => readCurrent(region, first, {})).find(({ doubt }) => !doubt);
  if (sale && !sameValue(sale.text, known)) return sale.text;
  if (known.length >= PROSE_LENGTH && !field.rules[0].attribute && !field.rules[0].source) {
    const passage = asPassage(region, known);
    if (passage !== undefined) return passage;
  }
  // What a reader saw is sought where a reader sees it, and only then in the markup.
  const date = field.rules[0].attribute ? undefined : asDate(region, known);
  if (date !== undefined) return date;
  // The category `Towns` is not in the label `Twin towns`.
  const isInLabel = ({ first, part, source, attribute }: Spot) =>
    part && !source && !attribute && looksLikeLabel(region.page, first);
  const spots = occurrencesOf(region, known).filter((spot) => isCurrent(field, region, spot) && !isInLabel(spot));
  const isThere = spots.some((spot) => sameValue(spotText(sourceIn(region, spot).page, spot), known));
  return isThere ? known : asDate(region, known);
}

/** Takes from a value the words that all of them start or end with, as `By` or `comments`. */
function trimmerOf(all: Texts): (text: string) => string {
  const values = [...new Set(all)].map((text) => text.split(' '));
  const shared = (at: (words: string[], nth: number) => string | undefined) => {
    let count = 0;
    while (values.every((words) => count + 1 < words.length && at(words, count) === at(values[0], count))) count++;
    return count;
  };
  const [head, tail] =
    values.length < 2 ? [0, 0] : [shared((words, nth) => words[nth]), shared((w, n) => w.at(-1 - n))];
  return (text) =>
    text
      .split(' ')
      .slice(head, -tail || undefined)
      .join(' ');
}

/** Gives a region's known texts as they stand in it now, or undefined if they do not. `all` are those of every region. */
export function restaterOf(field: TextField, all: Texts): (region: Region, known: Texts) => Texts | undefined {
  const [attribute, trimmed] = [addressOf(field), trimmerOf(all)];
  const restated = (region: Region, text: string) => {
    if (attribute) return asAddress(region, text, attribute);
    const core = daysIn(text).length > 0 ? text : trimmed(text);
    return asText(field, region, text) ?? (core && core !== text ? asText(field, region, core) : undefined);
  };
  return (region, known) => {
    const standing = known.flatMap((text) => restated(region, text) ?? []);
    return standing.length >= STILL_THERE * known.length ? standing : undefined;
  };
}
