// Candidates that say nothing which better ones do not: copies, parts, openings, and template phrases around other values.
import { wordsOf } from '@ternary/tokenizer';
import { daysOf, priceOf } from '@ternary/values';
import { meanOf, prevailing, sumOf } from '../collections.js';
import { type Candidate, comparable, present, type Stand } from './candidate.js';

/** Two candidates that agree on this share of the sample are one. */
const DUPLICATE = 0.75;
/** What holds on this share of the sample is the template's doing. */
const REGULARLY = 0.8;
/** A text this long that opens another is that text cut short, as metadata has it. */
const LONG_OPENING = 40;
/** A longer text is prose, which is wanted whole even if most of it is a column too. */
const MAX_PHRASE = 140;
/** A part that is more of its whole than this is the same value, less a label or a unit. */
const MOST_OF_WHOLE = 0.6;
/** No label or unit is longer than this. */
const MAX_TRIMMED = 16;
/** Values that are shorter than this, or fewer, are equal by chance. */
const TELLING_LENGTH = 5;
const TELLING_COUNT = 4;
/** The shares of a title's words that another wording of it has, and that those are of its own. */
const REWORDED = { of: 0.5, own: 0.4 };

/** A candidate where its rules find it, if they have been learnt. */
export type Placed = Stand & Pick<Candidate, 'evidence' | 'source' | 'kind' | 'hints'>;

/** What the page says that a value is. */
function meaningOf({ kind, hints, evidence }: Placed): string | undefined {
  if (evidence.section === 1 && !kind) return 'section';
  const { label, word } = hints();
  return label ?? (kind && !kind.isPart ? kind.name : word);
}

export const isTitle = ({ kind, evidence }: Placed): boolean =>
  !evidence.unshown && ((kind?.name === 'title' && !kind.isPart) || (evidence.headline > 0.5 && evidence.inH1 > 0.5));

function areDistinct(one: Placed, other: Placed): boolean {
  const [ours, theirs] = [meaningOf(one), meaningOf(other)];
  return (
    ours !== undefined && theirs !== undefined && ours !== theirs && (!one.kind || one.kind.name !== other.kind?.name)
  );
}

/** Whether something holds in nearly all regions in which a candidate has a value. */
function regularly({ folded }: Stand, holds: (nth: number) => boolean): boolean {
  const own = [...folded.keys()].filter((nth) => folded[nth]);
  return own.length > 0 && meanOf(own, holds) >= REGULARLY;
}

const overlap = (one: Placed, other: Placed, nth: number) => {
  const [ours, theirs] = [one.cells[nth]?.spot, other.cells[nth]?.spot];
  return (
    one.source === other.source &&
    !!ours &&
    !!theirs &&
    !ours.attribute &&
    !theirs.attribute &&
    ours.first <= theirs.last &&
    theirs.first <= ours.last
  );
};

const textOf = ({ cells }: Stand, nth: number) => cells[nth]?.texts.join(' ').toLowerCase() ?? '';

const daysIn = ({ cells }: Stand, nth: number) => daysOf(cells[nth]?.texts[0] ?? '');

/** Whether one is the other's day as it is written for programs, or its moment with less of the time. */
function isSameDay(later: Placed, earlier: Placed): boolean {
  if (later.type !== 'value' || earlier.type !== 'value') return false;
  const isSame = (nth: number) =>
    /\d{4}/.test(later.folded[nth]) && daysIn(later, nth).some((day) => daysIn(earlier, nth).includes(day));
  if ([later, earlier].some(({ evidence }) => evidence.attribute || evidence.unshown)) return regularly(later, isSame);
  const isCut = (nth: number) => earlier.folded[nth].startsWith(later.folded[nth]) && isSame(nth);
  return later.evidence.variety > 0 && later.folded.every((value, nth) => !value || isCut(nth));
}

const amountAt = ({ cells }: Stand, nth: number) => priceOf(cells[nth]?.texts[0] ?? '')?.amount;

/** Whether a bare number is a price's amount, as `1099.9` is that of `R$ 1.099,90`. */
export function isAmountOf(number: Placed, price: Placed): boolean {
  if (number.type !== 'value' || price.type !== 'value' || number.evidence.wordless !== 1) return false;
  if (!number.evidence.variety || !(price.evidence.money === 1 || price.kind?.name === 'price')) return false;
  return regularly(
    number,
    (nth) => amountAt(number, nth) !== undefined && amountAt(number, nth) === amountAt(price, nth),
  );
}

/** Whether a text is the title in other words, as the page's own title and the last of its breadcrumbs are. */
function rewords(later: Placed, title: Placed): boolean {
  if (later.type !== 'value' || later.evidence.labelled > 0.5 || !isTitle(title) || isTitle(later)) return false;
  if (later.kind && !later.kind.isPart && later.kind.name !== 'title') return false;
  const isPageTitle = later.hints().role === 'page_title';
  return regularly(later, (nth) => {
    const [own, theirs] = [later, title].map((each) => new Set(wordsOf(textOf(each, nth))));
    const shared = [...own].filter((word) => theirs.has(word)).length;
    // A shorter one may be the name that the headline is about.
    const isLike = own.size >= theirs.size && shared >= REWORDED.of * theirs.size && shared >= REWORDED.own * own.size;
    return isPageTitle ? shared > 0 : isLike;
  });
}

/** Whether a line of several values, or a value with a note, has one that is a column already. Its others are candidates of their own. */
function isLineAround(later: Placed, earlier: Placed): boolean {
  const { composite, sentence, labelled } = later.evidence;
  if (later.type !== 'value' || (sentence > 0.5 && !labelled) || isTitle(later) || !liesIn(earlier, later, later))
    return false;
  const { label } = later.hints();
  return label === undefined ? composite === 1 : label === earlier.hints().label && !earlier.evidence.kindAlone;
}

function repeats(later: Placed, earlier: Placed, ofRecords: boolean): boolean {
  const isKind = ({ kind }: Placed) => kind && !kind.isPart && kind.name;
  if ((isKind(later) && isKind(later) === isKind(earlier) && !later.evidence.labelled) || isSameDay(later, earlier))
    return true;
  if (!ofRecords && isAmountOf(later, earlier) && !areDistinct(later, earlier)) return true;
  const count = later.folded.filter(Boolean).length;
  const same = sumOf(later.folded.entries(), ([nth, value]) => Number(value !== '' && value === earlier.folded[nth]));
  if (!count || same < DUPLICATE * count) return false;
  if (regularly(later, (nth) => overlap(later, earlier, nth)) || (isTitle(earlier) && later.evidence.covered > 0.5))
    return true;
  // A list price that often equals the price is still another field, and so are two rooms of which there is one each.
  const isChance = present(later.cells).every(({ texts }) => texts.join().length < TELLING_LENGTH);
  // On a few pages, a game's developer may well be its publisher.
  const areLabelled = count < TELLING_COUNT && [later, earlier].every(({ evidence }) => evidence.labelled > 0.5);
  return !(areDistinct(later, earlier) && (ofRecords || same < count || isChance || areLabelled));
}

/** Whether a candidate lies in another, wherever `among` has a value. */
function liesIn(inner: Placed, outer: Placed, among: Placed): boolean {
  return regularly(among, (nth) => {
    const texts = inner.cells[nth]?.texts.slice(0, 1) ?? [];
    return overlap(inner, outer, nth) && texts.every((text) => textOf(outer, nth).includes(text.toLowerCase()));
  });
}

/** The mean lengths of two candidates where they overlap. */
function lengthsOf(inner: Placed, outer: Placed): number[] {
  const shared = [...inner.folded.keys()].filter((nth) => overlap(inner, outer, nth));
  return [inner, outer].map((each) => meanOf(shared, (nth) => textOf(each, nth).length));
}

const shareOf = (inner: Placed, outer: Placed) => lengthsOf(inner, outer).reduce((ours, theirs) => ours / theirs);

/** Whether a part is its whole, less a label or a unit. */
function isMostOf(inner: Placed, outer: Placed): boolean {
  const [ours, theirs] = lengthsOf(inner, outer);
  const isTrimmed = inner.evidence.kindAlone && !outer.evidence.divisible && !isTitle(outer);
  return ours > MOST_OF_WHOLE * theirs || Boolean(isTrimmed && outer.type === 'value' && theirs - ours <= MAX_TRIMMED);
}

/** Whether a text is what a kind found: with its currency, or as its element has it, give or take words that are not the template's. */
export function isTextOf(found: Placed, text: Placed): boolean {
  const { kindAlone, part, composite, passage, fill, money, ownElement } = text.evidence;
  if (found.type !== 'value' || text.type !== 'value' || part || passage || fill < found.evidence.fill) return false;
  const holdsIt = () => liesIn(found, text, found) && shareOf(found, text) > MOST_OF_WHOLE;
  if (money === 1 && !found.evidence.money && found.evidence.wordless === 1) return holdsIt();
  if (kindAlone || composite || !found.evidence.kindAlone) return false;
  if (liesIn(text, found, found)) return ownElement > 0.5 && shareOf(text, found) > MOST_OF_WHOLE;
  const rests = found.folded.flatMap((value, nth) => (value ? text.folded[nth].replace(value, '') : []));
  return holdsIt() && rests.length > 1 && prevailing(rests, REGULARLY) === undefined;
}

/** Whether another of its kind has all of its values and more, as where a label stands before a price only in a sale. */
export function isShortOf(found: Placed, other: Placed): boolean {
  return (
    other.evidence.fill > found.evidence.fill &&
    other.type === found.type &&
    !other.evidence.unshown &&
    !other.kind?.isPart &&
    other.kind?.name === found.kind?.name &&
    found.folded.every((value, nth) => !value || value === other.folded[nth])
  );
}

/** Whether a candidate is a piece of another, and no field of its own. */
export function isPieceOf(inner: Placed, outer: Placed): boolean {
  if (!liesIn(inner, outer, inner)) return false;
  // A link in a line is a name or a title that the rest comments on.
  if (inner.evidence.inLink > 0.5 && outer.type === 'value' && outer.evidence.pieces > 0.5 && inner.evidence.first)
    return false;
  if (outer.evidence.passage && inner.evidence.inParagraph > 0.5 && inner.evidence.length > 0.75)
    return !inner.evidence.labelled;
  const meaning = meaningOf(inner);
  return meaning === undefined || meaning === meaningOf(outer) || isMostOf(inner, outer);
}

/** Whether a value is only one of a list's items again, as the first of a post's tags is in its metadata. */
function isItemOf(later: Placed, list: Placed): boolean {
  if (later.type !== 'value' || list.type !== 'values' || later.evidence.labelled || isTitle(later)) return false;
  const isListed = (nth: number) => list.cells[nth]?.texts.map(comparable).includes(later.folded[nth]) ?? false;
  const isUnsure = later.evidence.unshown || (later.evidence.kindAlone && !(later.evidence.sureKind > 0.5));
  return Boolean(isUnsure) && regularly(later, isListed);
}

/** A passage is wanted whole, and the pieces of it that came before give way. */
function isLittleMoreThan(later: Placed, earlier: Placed): boolean {
  if (later.evidence.passage || isTitle(later) || !liesIn(earlier, later, later)) return false;
  // A year is no better than its date, nor `8` than `Ages: 4-8`.
  const isCut = (nth: number) => textOf(later, nth).replace(/\D/g, '') !== textOf(earlier, nth).replace(/\D/g, '');
  const isOne = later.evidence.labelled > 0.5 || later.hints().look === 'date';
  return isMostOf(earlier, later) && !(earlier.evidence.kindAlone && isOne && regularly(later, isCut));
}

/** Whether a value is those of earlier ones in a fixed phrase, as `More about Ann Lee` is; or only opens one of them. */
function rephrases(later: Placed, earlier: readonly Placed[]): boolean {
  const { folded, evidence } = later;
  // An address may well be made of a title and a date.
  if (later.type !== 'value' || !evidence.variety || isTitle(later) || later.hints().address) return false;
  const opens = (other: Placed) =>
    regularly(
      later,
      (nth) => folded[nth].length >= LONG_OPENING && other.folded[nth].startsWith(folded[nth].slice(0, -3)),
    );
  if (evidence.unshown && earlier.some(opens)) return true;
  // What a page's data gives as its description is that, however it is put together.
  if (evidence.unshown && !evidence.inTitle && later.hints().key === 'description') return false;
  if (meanOf(folded.filter(Boolean), ({ length }) => length) > MAX_PHRASE) return false;
  const quoted = earlier.filter(
    (other) =>
      other.evidence.variety &&
      regularly(later, (nth) => other.folded[nth] !== '' && folded[nth].includes(other.folded[nth])),
  );
  const rests = folded.flatMap((value, nth) => {
    const longestFirst = quoted.map((other) => other.folded[nth]).sort((a, b) => b.length - a.length);
    return value ? [longestFirst.reduce((rest, theirs) => rest.replace(theirs, ''), value)] : [];
  });
  const isNamed = evidence.labelled > 0.5 && quoted.every((other) => areDistinct(later, other));
  return !isNamed && quoted.length > 0 && rests.length > 1 && prevailing(rests, REGULARLY) !== undefined;
}

export function isRedundant(later: Placed, earlier: readonly Placed[], ofRecords: boolean): boolean {
  return (
    earlier.some(
      (other) =>
        repeats(later, other, ofRecords) ||
        isPieceOf(later, other) ||
        isLittleMoreThan(later, other) ||
        isItemOf(later, other) ||
        (!ofRecords && (rewords(later, other) || isLineAround(later, other))),
    ) || rephrases(later, earlier)
  );
}
