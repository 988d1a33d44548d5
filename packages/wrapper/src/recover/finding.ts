// A value, or a list of them, described without reference to any template: so that the same field can be recognised in another.

import { inlineLabel, looksLikeLabel } from '@ternary/page';
import { byObject, byToken, countBelow } from '@ternary/page/internal';
import { fold } from '@ternary/values';
import { countOf, meanOf, spread } from '../collections.js';
import type { Cues, Trait } from '../format.js';
import type { Region } from '../view/parsed-page.js';
import { prominenceOf } from '../view/prominence.js';
import { statisticsOf } from './page-statistics.js';
import { termsOf } from './terms.js';
import { isHeading, markupTraits, NO_MARKUP, textTraits } from './traits.js';

/** A list is described by a spread of this many items. */
const ITEMS_DESCRIBED = 10;
/** A heading further back than this many texts is about something else. */
const HEADING_REACH = 8;
/** So many of the nearest headings count. */
const HEADINGS = 2;
const MAX_LABEL_WORDS = 6;

/** One text of a finding. */
export interface Piece {
  readonly text: string;
  /** Where it stands; nowhere, if it is metadata. */
  readonly at?: Region;
  /** The words that were cut from its start, such as `By`. */
  readonly opening?: string;
  /** The attribute of the element at `at` that it is, if it is not text. */
  readonly attribute?: string;
}

export interface Description {
  readonly traits: Readonly<Record<Trait, number>>;
  /** The words of the text just before it, and of the heading over it. */
  readonly label: readonly string[];
  readonly heading: readonly string[];
  /** Whether the text just before it is written as a label. */
  readonly labelled: boolean;
  /** The words of the metadata that says the same. */
  readonly echoes: readonly string[];
  /** How often each word stands in it. */
  readonly vocabulary: ReadonlyMap<string, number>;
}

export type Context = Pick<Description, 'label' | 'heading' | 'labelled'>;

export const foldedOf: (piece: Piece) => string = byObject(({ text }: Piece) => fold(text));

/** In letters. A longer field is the page's own content. */
const DETAIL_LENGTH = 100;

/** Whether a field is one that a redesign may drop, as it may an author or a category, and not a title or the content. */
export function isDetail({ traits: { length = 0, count = 0, heading = 0 }, echoes }: Cues): boolean {
  return length + count < Math.log(DETAIL_LENGTH) && heading < 0.5 && !echoes.includes('title');
}

/** What `Cues.constant` holds of a finding. */
export function lettersOf(pieces: readonly Piece[]): string {
  return pieces.map((piece) => foldedOf(piece) || piece.text).join('\n');
}

/** How far after the headline a position is, on a scale that shrinks with distance; in a record, how far into it. */
export function offsetOf(region: Region, at: number): number {
  const { page, from, to } = region;
  if (region !== page.whole) return (3 * (at - from)) / (to - from);
  const distance = countBelow(page.texts, at) - countBelow(page.texts, Math.max(0, prominenceOf(page).headline));
  return Math.sign(distance) * Math.log(1 + Math.abs(distance));
}

const labelTermsAt = byToken(({ tokens }, at) => {
  const terms = termsOf(tokens.text(at));
  return terms.length <= MAX_LABEL_WORDS ? terms : [];
});

export function contextOf({ page, from }: Region, { at, opening, text }: Piece): Context {
  const { texts } = page;
  const nearest = at ? countBelow(texts, at.from) - 1 : -1;
  const hasBefore = nearest >= 0 && texts[nearest] >= from;
  const labelled = hasBefore && looksLikeLabel(page, texts[nearest]);
  let heading: readonly string[] = [];
  for (let nth = nearest, found = 0; nth >= 0 && nth > nearest - HEADING_REACH && texts[nth] >= from; nth--) {
    // Over a value with a label of its own, the labels further up are those of other rows.
    if (!isHeading(page, texts[nth]) || (labelled && nth < nearest && looksLikeLabel(page, texts[nth]))) continue;
    heading = labelTermsAt(page, texts[nth]).concat(heading);
    if (++found === HEADINGS) break;
  }
  const own = opening ?? inlineLabel(text);
  return {
    label: own ? termsOf(own) : hasBefore ? labelTermsAt(page, texts[nearest]) : [],
    heading,
    labelled: own !== undefined || labelled,
  };
}

function onceEach(terms: readonly string[]): ReadonlyMap<string, number> {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, 1);
  return counts;
}

/** A piece is in many lists, and described once for all. */
const sketchOf = byObject(({ text, at }: Piece) => ({
  text: textTraits(text),
  markup: at ? markupTraits(at) : NO_MARKUP,
  terms: onceEach(termsOf(text.slice(0, 400))),
}));

function vocabularyOf(sketches: readonly ReturnType<typeof sketchOf>[]): ReadonlyMap<string, number> {
  if (sketches.length === 1) return sketches[0].terms;
  const counts = new Map<string, number>();
  for (const { terms } of sketches) for (const term of terms.keys()) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

/** The share of a list's further items that open with the same word as another, as `Step 1` and `Step 2` do. */
function uniformityOf(pieces: readonly Piece[]): number {
  if (pieces.length < 2) return 0;
  const openings = countOf(pieces.map(({ text }) => /\p{L}+|\p{N}/u.exec(text)?.[0]));
  return ([...openings.values()].reduce((most, count) => Math.max(most, count), 0) - 1) / (pieces.length - 1);
}

export function describe(
  region: Region,
  pieces: readonly Piece[],
  context: Context = contextOf(region, pieces[0]),
): Description {
  const { page } = region;
  const some = spread(pieces, ITEMS_DESCRIBED);
  const each = some.map(sketchOf);
  const [first] = pieces;
  const length = meanOf(each, ({ text }) => text.length);
  return {
    // Spelt out, since a loop over the names costs several times as much.
    traits: {
      length,
      spread: meanOf(each, ({ text }) => Math.abs(text.length - length)),
      count: Math.log(pieces.length),
      digits: meanOf(each, ({ text }) => text.digits),
      counted: meanOf(each, ({ text }) => text.counted),
      money: meanOf(each, ({ text }) => text.money),
      capitals: meanOf(each, ({ text }) => text.capitals),
      sentence: meanOf(each, ({ text }) => text.sentence),
      signs: meanOf(each, ({ text }) => text.signs),
      uniform: uniformityOf(some),
      shown: Number(first.at !== undefined),
      link: meanOf(each, ({ markup }) => markup.link),
      heading: meanOf(each, ({ markup }) => markup.heading),
      h1: meanOf(each, ({ markup }) => markup.h1),
      paragraph: meanOf(each, ({ markup }) => markup.paragraph),
      item: meanOf(each, ({ markup }) => markup.item),
      ordered: meanOf(each, ({ markup }) => markup.ordered),
      struck: meanOf(each, ({ markup }) => markup.struck),
      exposure: meanOf(each, ({ markup }) => markup.exposure),
      lines: meanOf(each, ({ markup }) => markup.lines),
      partial: meanOf(each, ({ markup }) => markup.partial),
      headed: meanOf(each, ({ markup }) => markup.headed),
      place: first.at ? offsetOf(region, first.at.from) : 0,
    },
    label: context.label,
    heading: context.heading,
    labelled: context.labelled,
    echoes: pieces.length === 1 && region === page.whole ? statisticsOf(page).echoesOf(foldedOf(first)) : [],
    vocabulary: vocabularyOf(each),
  };
}
