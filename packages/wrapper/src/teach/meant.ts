// Which of the places that have an example's text a field's name means.

import { cellAround } from '@ternary/page';
import { captionOf } from '../rules/captions.js';
import type { Sample } from '../rules/sample.js';
import { labelStem, labelStemAt, textBeforeIn } from '../view/labels.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { prominenceOf } from '../view/prominence.js';
import type { Spot } from '../view/spot.js';
import { stemOf } from '../view/words.js';

/**
 * What a place counts for when another is labelled with the field's name; when only another's markup has that name; when its
 * own markup says that it is about some other thing or time; and when the field's kind suggests another.
 */
const OTHERWISE = { label: 0.5, markup: 0.7, qualified: 0.55, kind: 0.5 };
/** So many elements around a place say what it is. */
const LEVELS = { naming: 2, qualifying: 4 };
const QUALIFIER = /^(prev|previous|next|related|similar|recent|popular|latest|updated?|modified|edited|comment|reply)$/;

const stemsIn = (text: string) =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .split(/\P{L}+/u)
    .filter(Boolean)
    .map((word) => stemOf(labelStem(word)));

/** The words that the markup has for a place, short of the elements that hold the whole subject. */
function wordsAround(page: ParsedPage, { first }: Spot, levels: number): string[] {
  const { tokens } = page;
  const { headline } = prominenceOf(page);
  return [first, ...page.ancestors(first)]
    .filter((at) => !page.isText(at))
    .slice(0, levels)
    .filter((at, level) => level === 0 || !(at < headline && headline < tokens.ends[at]))
    .flatMap((at) => ['class', 'id', 'rel', 'itemprop', 'property', 'name'].map((name) => tokens.attribute(at, name)))
    .flatMap((names) => stemsIn(names ?? ''));
}

const isShown = (spot: Spot) => !spot.source && !spot.attribute;

function lowered(all: readonly Spot[], isMeant: (spot: Spot) => boolean, share: number): readonly Spot[] {
  const meant = all.filter(isMeant);
  const others = all.filter((spot) => !meant.includes(spot));
  return meant.some(isShown)
    ? [...meant, ...others.map((spot) => ({ ...spot, merit: (spot.merit ?? 1) * share }))]
    : all;
}

/** Puts first the place that the field's kind suggests. It is asked only if the page's own labels leave a choice. */
export function byKind(spots: readonly Spot[], suggested: () => readonly number[]): readonly Spot[] {
  const best = Math.max(...spots.map(({ merit = 1 }) => merit));
  const open = spots.filter((spot) => isShown(spot) && (spot.merit ?? 1) > OTHERWISE.qualified * best);
  const tokens = new Set(open.map(({ first }) => first)).size > 1 ? suggested() : [];
  const isSuggested = (spot: Spot) => open.includes(spot) && tokens.some((at) => spot.first <= at && at <= spot.last);
  return lowered(spots, isSuggested, OTHERWISE.kind).toSorted((a, b) => (b.merit ?? 1) - (a.merit ?? 1));
}

/** Of the author and the committer, who are often one, the field `author` means the first; and `date` is not the next post's. */
export function byName(
  name: string,
  sample: Sample,
  region: Region,
  spots: readonly Spot[],
  byMarkup: boolean,
): readonly Spot[] {
  const { page } = region;
  const [label, words] = [labelStem(name.replaceAll('_', ' ')), stemsIn(name)];
  const labelOf = ({ source, attribute, first }: Spot) => {
    if (source || attribute) return '';
    const header = region === page.whole ? undefined : cellAround(page.tokens, first)?.header;
    if (header) return labelStem(header);
    const caption = captionOf(sample, page, first);
    const at = caption < 0 ? textBeforeIn(region, first) : caption;
    return at < 0 ? '' : labelStemAt(page, at);
  };
  const isNamed = (spot: Spot) =>
    isShown(spot) && words.every((word) => wordsAround(page, spot, LEVELS.naming).includes(word));
  const isQualified = (spot: Spot) => {
    const said = stemsIn(labelOf(spot));
    const own = spot.source ? [] : [...wordsAround(page, spot, LEVELS.qualifying), ...(said.length <= 2 ? said : [])];
    return !own.includes('published') && own.some((word) => QUALIFIER.test(word) && !words.includes(word));
  };
  if (spots.some((spot) => labelOf(spot) === label))
    return lowered(spots, (spot) => labelOf(spot) === label, OTHERWISE.label);
  // Examples from several pages say more than the markup's words do.
  if (!byMarkup) return spots;
  const plain = lowered(spots, (spot) => !isQualified(spot), OTHERWISE.qualified);
  const isCalledSo = (spot: Spot) => isNamed(spot) && !isQualified(spot);
  // A headline needs no class to be the title.
  const isHeadline = (spot: Spot) => isShown(spot) && spot.first === prominenceOf(page).headline;
  const named = plain.some(isCalledSo)
    ? lowered(plain, (spot) => isCalledSo(spot) || isHeadline(spot), OTHERWISE.markup)
    : plain;
  return named.toSorted((a, b) => (b.merit ?? 1) - (a.merit ?? 1));
}
