// Which of the fields that were found make the table.
import { groupBy, sumOf } from '../collections.js';
import type { Field } from '../format.js';
import { isByHeadline } from '../view/prominence.js';
import type { Found } from './found.js';
import { repeats, rephrases, withSubtitlesPromoted } from './redundancy.js';
import { MIN_USEFULNESS } from './usefulness.js';

/** Past this many columns, those of its records included, nobody reads a table. The page's main list is never cut. */
const MAX_COLUMNS = 40;
/** How many of them are kept for values that were the same on every sample. */
const MAX_CONSTANTS = 5;
/** A field must reach this share of the usefulness of the tenth best, so that rich pages do not fill up with scraps. */
const SHARE_OF_TENTH = 0.3;
/** Beside a list that is what the page is about, only this much usefulness earns a column. */
const BESIDE_MAIN_LIST = 1;
/** From this rank on, a scrap must be this many times as useful as another field. */
const SCRAPS = { from: 12, factor: 2 };
const NAMELESS = 0.7;
const PER_NAMESAKE = 0.65;
/** What the rule of a field's duplicate counts for in its committee, and how large that may grow. */
const SECOND_PLACE = 0.8;
const MAX_RULES = 8;

/** A field with what its duplicate adds: a better name, and a rule that finds the same values in another place. */
function strengthened(kept: Found, twin: Found): Found {
  const named =
    twin.wellNamed && !kept.wellNamed
      ? { ...kept, wellNamed: true, field: { ...kept.field, name: twin.field.name } }
      : kept;
  const { field } = named;
  const exact = kept.folded.every((value, nth) => value === twin.folded[nth]) && new Set(kept.folded).size > 2;
  if (!exact || field.type !== 'value' || twin.field.type !== 'value' || field.rules.length >= MAX_RULES) return named;
  const [rule] = twin.field.rules;
  const weight = Math.round(100 * SECOND_PLACE * Math.min(rule.weight, field.rules[0].weight)) / 100;
  return field.rules.some(({ find }) => find === rule.find)
    ? named
    : { ...named, field: { ...field, rules: [...field.rules, { ...rule, weight }] } };
}

function widthOf(field: Field): number {
  return 'fields' in field ? sumOf(field.fields, widthOf) : 1;
}

/** Ranks again. A field that nothing names, or that is one more of the same name, tells its reader less. */
function withoutNamesakes(ranked: readonly Found[], ofRecords: boolean): Found[] {
  const seen = new Map<string, number>();
  const discounted = ranked.map((found) => {
    const { name } = found.field;
    const kind = /_part$/.test(name) ? '_part' : name;
    const earlier = seen.get(kind) ?? 0;
    seen.set(kind, earlier + 1);
    const vague = !ofRecords && /^(text|number)(_|$)/.test(name) ? NAMELESS : 1;
    return {
      ...found,
      usefulness: found.usefulness * vague * (ofRecords && !/url$/.test(name) ? 1 : PER_NAMESAKE ** earlier),
    };
  });
  return discounted.sort((a, b) => b.usefulness - a.usefulness);
}

/** The fields that were cut from one text follow the best of them. */
function withKinTogether(ranked: readonly Found[]): Found[] {
  return [...groupBy(ranked, (found) => (found.places.length ? found.places : found)).values()].flat();
}

/** A value that the page gives no name, away from the headline. */
function isScrap({ field, wellNamed, labelled, partOf, places }: Found): boolean {
  const named = wellNamed || labelled || partOf !== undefined;
  return field.type === 'value' && !named && !places.every(({ page, from }) => isByHeadline(page, from));
}

/** The fields that a person would keep, most useful first. */
export function select(ranked: readonly Found[], ofRecords: boolean, besideMainList: boolean): Found[] {
  const distinct: Found[] = [];
  const dropped = new Set<Found | undefined>();
  for (const found of withSubtitlesPromoted(ranked)) {
    const twin = distinct.findIndex((earlier) => repeats(found, earlier, ofRecords));
    if (twin < 0 && !(found.wholeOf && dropped.has(found.wholeOf)) && !rephrases(found, distinct)) {
      distinct.push(found);
      continue;
    }
    dropped.add(found);
    if (twin >= 0) distinct[twin] = strengthened(distinct[twin], found);
  }

  const varying = withoutNamesakes(
    distinct.filter((found) => !found.constant),
    ofRecords,
  );
  const constants = besideMainList
    ? []
    : distinct.filter((found) => found.constant && found.usefulness >= MIN_USEFULNESS);
  const least = Math.max(
    MIN_USEFULNESS,
    ofRecords ? 0 : besideMainList ? BESIDE_MAIN_LIST : SHARE_OF_TENTH * (varying[9]?.usefulness ?? 0),
  );
  let room = (ofRecords ? Number.POSITIVE_INFINITY : MAX_COLUMNS) - Math.min(MAX_CONSTANTS, constants.length);
  const kept = varying.filter((found, nth) => {
    const { field, usefulness } = found;
    const factor = !ofRecords && nth >= SCRAPS.from && isScrap(found) ? SCRAPS.factor : 1;
    const fits = usefulness >= least * factor && (nth === 0 || widthOf(field) <= room);
    if (fits) room -= widthOf(field);
    return fits;
  });
  return kept.length === 0 ? [] : [...withKinTogether(kept), ...constants.slice(0, MAX_CONSTANTS + Math.max(0, room))];
}
