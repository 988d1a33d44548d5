// Which of the places that have an example's text a field's name means.

import { canIntroduce, cellAround, inlineLabel } from '@ternary/page';
import { kindNamed } from '@ternary/schemas';
import { captionOf } from '../rules/captions.js';
import type { Sample } from '../rules/sample.js';
import { labelStem, labelStemAt, textBeforeIn } from '../view/labels.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { prominenceOf } from '../view/prominence.js';
import { isSection } from '../view/section.js';
import type { Spot } from '../view/spot.js';
import { stemOf } from '../view/words.js';

/**
 * What a place counts for when another is labelled with the field's name; when only another's markup has that name; when its
 * own markup says that it is about some other thing or time, or about the page before or after; when the field's kind suggests another; and when another is the page's section, which the name means.
 */
const OTHERWISE = { label: 0.5, markup: 0.7, qualified: 0.55, neighbour: 0.1, kind: 0.5, section: 0.85 };
/** So many elements around a place say what it is. */
const LEVELS = { naming: 2, qualifying: 4 };
const MAX_BOX_TEXTS = 3;
const NAMING_ATTRIBUTES = ['class', 'id', 'rel', 'itemprop', 'property', 'name'];
const OTHER_PAGE = /^(prev|previous|next)$/;
const QUALIFIER = /^(related|similar|recent|popular|latest|updated?|modified|edited|comment|reply)$/;

const stemsIn = (text: string) =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .split(/\P{L}+/u)
    .filter(Boolean)
    .map((word) => stemOf(labelStem(word)));

/** The names that the markup has for a place, short of the elements that hold the whole subject. */
function namesAround(page: ParsedPage, { first }: Spot, levels: number): string[] {
  const { tokens } = page;
  const { headline } = prominenceOf(page);
  return [first, ...page.ancestors(first)]
    .filter((at) => !page.isText(at))
    .slice(0, levels)
    .filter((at, level) => level === 0 || !(at < headline && headline < tokens.ends[at]))
    .flatMap((at) => NAMING_ATTRIBUTES.flatMap((name) => tokens.attribute(at, name)?.split(/\s+/) ?? []));
}

const wordsAround = (page: ParsedPage, spot: Spot, levels: number) => namesAround(page, spot, levels).flatMap(stemsIn);

const isShown = (spot: Spot) => !spot.source && !spot.attribute;

function lowered(all: readonly Spot[], isMeant: (spot: Spot) => boolean, share: number): readonly Spot[] {
  const meant = all.filter(isMeant);
  const others = all.filter((spot) => !meant.includes(spot));
  return meant.some(isShown)
    ? [...meant, ...others.map((spot) => ({ ...spot, merit: (spot.merit ?? 1) * share }))]
    : all;
}

/** Puts first the place that the field's kind suggests. It is asked only if the page's own labels leave a choice. */
function byKind(spots: readonly Spot[], suggested: () => readonly number[]): readonly Spot[] {
  const best = Math.max(...spots.map(({ merit = 1 }) => merit));
  const open = spots.filter((spot) => isShown(spot) && (spot.merit ?? 1) > OTHERWISE.qualified * best);
  const tokens = new Set(open.map(({ first }) => first)).size > 1 ? suggested() : [];
  const isSuggested = (spot: Spot) => open.includes(spot) && tokens.some((at) => spot.first <= at && at <= spot.last);
  return lowered(spots, isSuggested, OTHERWISE.kind);
}

export const meansSection = (name: string): boolean => kindNamed(name) === 'category';

export interface Setting {
  readonly sample: Sample;
  readonly region: Region;
  /** Examples from several pages say more than the markup's words do. */
  readonly isAlone: boolean;
  /** The tokens where the field's kind would look for it. */
  suggested(): readonly number[];
}

function labelOf({ sample, region }: Setting, { source, attribute, first, part }: Spot): string {
  const { page } = region;
  if (source || attribute) return '';
  const header = region === page.whole ? undefined : cellAround(page.tokens, first)?.header;
  const own = header ?? (part?.after && page.isText(first) ? inlineLabel(page.tokens.text(first)) : undefined);
  if (own) return labelStem(own);
  const [caption, before] = [captionOf(sample, page, first), textBeforeIn(region, first)];
  if (caption >= 0) return labelStemAt(page, caption);
  if (before >= 0 && canIntroduce(page, before, first)) return labelStemAt(page, before);
  // A small box may also close with the word for what it holds.
  const box = page.ancestors(first, region.from).find((up) => page.textCount(up) > 1);
  return box !== undefined && page.textCount(box) <= MAX_BOX_TEXTS
    ? labelStemAt(page, page.textsIn(box).at(-1) as number)
    : '';
}

/**
 * Weighs the places of an example by what the page calls them, in any language. Of the author and the committer, who are often
 * one, the field `author` means the first; and `date` is not the next post's.
 */
export function meantBy(name: string, setting: Setting, spots: readonly Spot[]): readonly Spot[] {
  const { page } = setting.region;
  const [label, words, kind] = [labelStem(name.replaceAll('_', ' ')), stemsIn(name), kindNamed(name)];
  const isOfKind = (word: string) => kind !== undefined && kindNamed(word) === kind;
  const labels = [(word: string) => word === label, isOfKind].find((is) =>
    spots.some((spot) => is(labelOf(setting, spot))),
  );
  if (labels) return lowered(spots, (spot) => labels(labelOf(setting, spot)), OTHERWISE.label);
  const section = meansSection(name) ? spots.find((spot) => isSection(setting.region, spot)) : undefined;
  // It stands in a menu, where no other value is expected. Another place may still be its rival.
  const others = spots.filter((spot) => spot !== section);
  const all = section
    ? [{ ...section, merit: 1 }, ...others.map((spot) => ({ ...spot, merit: (spot.merit ?? 1) * OTHERWISE.section }))]
    : spots;
  if (!setting.isAlone) return all;

  const isSaid = (pattern: RegExp) => (spot: Spot) => {
    const said = stemsIn(labelOf(setting, spot));
    const own = spot.source ? [] : [...wordsAround(page, spot, LEVELS.qualifying), ...(said.length <= 2 ? said : [])];
    const isOwnWord = (word: string) => words.includes(word) || isOfKind(word) || words.includes(`${word}d`);
    return !own.includes('published') && own.some((word) => pattern.test(word) && !isOwnWord(word));
  };
  const [isOfNeighbour, isQualified] = [OTHER_PAGE, QUALIFIER].map(isSaid);
  const isNamed = (spot: Spot) => {
    const own = wordsAround(page, spot, LEVELS.naming);
    const hasWords = words.every((word) => own.includes(word) || own.includes(word.replace(/(?<=e)d$/, '')));
    return (
      isShown(spot) &&
      !isQualified(spot) &&
      !isOfNeighbour(spot) &&
      (hasWords ||
        namesAround(page, spot, 1).some((each) => isOfKind(each) || isOfKind(each.split(/[-_]/).at(-1) as string)))
    );
  };
  // A headline needs no class to be the title.
  const isHeadline = (spot: Spot) => isShown(spot) && spot.first === prominenceOf(page).headline;
  const own = lowered(all, (spot) => !isOfNeighbour(spot), OTHERWISE.neighbour);
  const plain = lowered(own, (spot) => !isQualified(spot), OTHERWISE.qualified);
  const named = plain.some(isNamed)
    ? lowered(plain, (spot) => isNamed(spot) || isHeadline(spot), OTHERWISE.markup)
    : plain;
  const places = new Set(plain.filter((spot) => isNamed(spot) || isHeadline(spot)).map(({ first }) => first));
  return (places.size === 1 || section ? named : byKind(named, setting.suggested)).toSorted(
    (a, b) => (b.merit ?? 1) - (a.merit ?? 1),
  );
}
