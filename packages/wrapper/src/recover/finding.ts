// A value, or a list of them, described without reference to any template: so that the same field can be recognised in another.
import { countOf, meanOf, spread } from '../collections.js';
import { exposureOf, outlineOf } from '../discover/prominence.js';
import { TRAITS, type Trait } from '../format.js';
import { inlineLabel, looksLikeLabel } from '../page/labels.js';
import { byObject, byToken } from '../page/memo.js';
import type { Region } from '../page/parsed-page.js';
import { between, countBelow } from '../page/sorted.js';
import { fold, stemOf, wordsOf } from '../page/words.js';
import { surveyOf } from './survey.js';

/** A list is described by a spread of this many items. */
const ITEMS_DESCRIBED = 10;
/** A heading further back than this many texts is about something else. */
const HEADING_REACH = 8;
const MAX_LABEL_WORDS = 6;
const NO_TRAITS = Object.fromEntries(TRAITS.map((trait) => [trait, 0])) as Record<Trait, number>;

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

/** The stems of a text's words; of a script without spaces, its characters. */
export function termsOf(text: string): string[] {
  const words = wordsOf(text.toLowerCase());
  if (!/[\u2e80-\uffff]/.test(text)) return words.map((word) => (/\d/.test(word) ? '0' : stemOf(word)));
  return words.flatMap((word) =>
    /\p{sc=Han}|\p{sc=Hiragana}|\p{sc=Katakana}/u.test(word) ? [...word] : /\d/.test(word) ? '0' : stemOf(word),
  );
}

function textTraits(text: string) {
  const words = text.match(/\p{L}{2,}/gu) ?? [];
  return {
    length: Math.log(text.length),
    digits: Math.sqrt((text.match(/\p{N}/gu)?.length ?? 0) / text.length),
    counted: Number(/^\W{0,3}\p{N}/u.test(text)),
    money: Number(/\p{Sc}/u.test(text)),
    capitals: meanOf(words, (word) => /^\p{Lu}/u.test(word)),
    sentence: Number(/[.!?。…]["”’»)]?$/.test(text)),
    signs: Math.min(1, (text.match(/[|:·•/@©>›]/g)?.length ?? 0) / 2),
  };
}

function markupTraits({ page, from, to }: Region) {
  const { tokens } = page;
  const texts = between(page.texts, from, to);
  const first = texts[0] ?? from;
  const last = texts.at(-1) ?? from;
  const next = page.textAfter(last);
  const around = page.ancestors(first).map((up) => tokens.name(up));
  const whole = page
    .ancestors(first)
    .filter((up) => tokens.ends[up] >= last)
    .map((up) => tokens.name(up));
  return {
    link: meanOf(spread(texts, 4), (at) =>
      page
        .ancestors(at)
        .slice(0, 5)
        .some((up) => tokens.name(up) === 'a'),
    ),
    heading: Number(whole.some((name) => /^h\d$/.test(name))),
    h1: Number(whole.includes('h1')),
    paragraph: Number(whole.slice(0, 3).includes('p')),
    item: Number(whole.slice(0, 4).includes('li')),
    ordered: Number(around.slice(0, 5).includes('ol')),
    struck: Number(around.slice(0, 3).some((name) => /^(s|del|strike)$/.test(name))),
    exposure: around.includes('head') ? 1 : exposureOf(page, first),
    lines: Math.log(1 + texts.filter((at, nth) => nth > 0 && page.lineEnd(texts[nth - 1]) < at).length),
    partial: Number(page.textBefore(first) >= page.lineStart(first) || (next >= 0 && next < page.lineEnd(last))),
    headed: Number(first < last && isHeading(page, first)),
  };
}

/** How far after the headline a position is, on a scale that shrinks with distance; in a record, how far into it. */
export function placeOf(region: Region, at: number): number {
  const { page, from, to } = region;
  if (region !== page.whole) return (3 * (at - from)) / (to - from);
  const distance = countBelow(page.texts, at) - countBelow(page.texts, Math.max(0, outlineOf(page).headline));
  return Math.sign(distance) * Math.log(1 + Math.abs(distance));
}

const isHeading = byToken((page, at) => {
  const { tokens } = page;
  const alone = page.lineStart(at) > page.textBefore(at) && page.lineEnd(at) < page.textAfter(at);
  if (!alone) return false;
  const marked = page
    .ancestors(at)
    .slice(0, 3)
    .some(
      (up) =>
        /^(h\d|b|strong|dt|summary|legend)$/.test(tokens.name(up)) ||
        page.index.tokens.at(up).words?.some((word) => /^(title|head)/.test(word)),
    );
  return marked || looksLikeLabel(page, at);
});

const labelTermsAt = byToken(({ tokens }, at) => {
  const terms = termsOf(tokens.text(at));
  return terms.length <= MAX_LABEL_WORDS ? terms : [];
});

export function contextOf(
  { page, from }: Region,
  { at, opening, text }: Piece,
): Pick<Description, 'label' | 'heading' | 'labelled'> {
  const end = at ? countBelow(page.texts, at.from) : 0;
  const before = at ? page.texts.slice(Math.max(countBelow(page.texts, from), end - HEADING_REACH), end) : [];
  const termsAt = (position: number | undefined) => (position === undefined ? [] : labelTermsAt(page, position));
  const own = opening ?? inlineLabel(text);
  const labelled = before.length > 0 && looksLikeLabel(page, before.at(-1) as number);
  // Over a value with a label of its own, the labels further up are those of other rows.
  const heads = (position: number) =>
    isHeading(page, position) && !(labelled && position !== before.at(-1) && looksLikeLabel(page, position));
  return {
    label: own ? termsOf(own) : termsAt(before.at(-1)),
    heading: before.filter(heads).slice(-2).flatMap(termsAt),
    labelled: own !== undefined || labelled,
  };
}

const traitsOf = byObject(
  ({ text, at }: Piece): Partial<Record<Trait, number>> => ({
    exposure: 1,
    ...textTraits(text),
    ...(at && markupTraits(at)),
  }),
);
const vocabularyOf = byObject(({ text }: Piece) => [...new Set(termsOf(text.slice(0, 400)))]);

/** The share of a list's further items that open with the same word as another, as `Step 1` and `Step 2` do. */
function uniformityOf(pieces: readonly Piece[]): number {
  const openings = countOf(pieces.map(({ text }) => /\p{L}+|\p{N}/u.exec(text)?.[0]));
  return pieces.length > 1 ? (Math.max(...openings.values()) - 1) / (pieces.length - 1) : 0;
}

export function describe(region: Region, pieces: readonly Piece[]): Description {
  const { page } = region;
  const some = spread(pieces, ITEMS_DESCRIBED);
  const each = some.map(traitsOf);
  const [first] = pieces;
  const length = meanOf(each, (traits) => traits.length ?? 0);
  const own: Partial<Record<Trait, number>> = {
    shown: Number(first.at !== undefined),
    place: first.at ? placeOf(region, first.at.from) : 0,
    count: Math.log(pieces.length),
    uniform: uniformityOf(some),
    spread: meanOf(each, (traits) => Math.abs((traits.length ?? 0) - length)),
  };
  const traits = { ...NO_TRAITS };
  for (const trait of TRAITS) {
    let sum = 0;
    for (const piece of each) sum += piece[trait] ?? 0;
    traits[trait] = own[trait] ?? sum / each.length;
  }
  return {
    traits,
    ...contextOf(region, first),
    echoes: pieces.length === 1 && region === page.whole ? surveyOf(page).echoesOf(fold(first.text)) : [],
    vocabulary: countOf(some.flatMap(vocabularyOf)),
  };
}
