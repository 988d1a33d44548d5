// Columns that say nothing which better ones do not: copies, openings, and template phrases around other values.
import { meanOf, prevailing, sumOf } from '../collections.js';
import { isByHeadline } from '../view/prominence.js';
import type { Found } from './found.js';

/** Two fields that agree on this share of the sample are one. */
const DUPLICATE = 0.75;
const NAMESAKE = 0.5;
/** What holds on this share of the sample is the template's doing. */
const REGULARLY = 0.8;
/** A text this long that opens another is that text cut short, as metadata has it. */
const LONG_OPENING = 40;
/** What a subtitle beside the headline is worth, as a share of that. */
const SUBTITLE = 0.5;
/** A longer text is prose, which is wanted whole even if most of it is a column too. */
const MAX_PHRASE = 140;

/** Whether a field has the values of an earlier one. */
export function repeats(later: Found, earlier: Found, ofRecords: boolean): boolean {
  const present = later.folded.filter(Boolean).length;
  const same = sumOf(later.folded.entries(), ([nth, value]) => Number(value !== '' && value === earlier.folded[nth]));
  // A label gives a value a meaning of its own: a list price that often equals the price is still another field.
  if (later.labelled && earlier.labelled && later.field.name !== earlier.field.name && (ofRecords || same < present))
    return false;
  return (
    present > 0 &&
    same >= (later.field.name === earlier.field.name ? NAMESAKE : DUPLICATE) * present &&
    later.field.type === earlier.field.type
  );
}

/** Whether something holds of a field's value and another's, in nearly all regions that have the former. */
function regularly(one: Found, other: Found, holds: (value: string, theirs: string) => boolean): boolean {
  let [present, holding] = [0, 0];
  for (let nth = 0; nth < one.folded.length; nth++) {
    const [value, theirs] = [one.folded[nth], other.folded.at(nth)];
    if (!value) continue;
    present++;
    if (theirs && holds(value, theirs)) holding++;
  }
  return present > 0 && holding / present >= REGULARLY;
}

/** Whether a field is the values of earlier ones in a fixed phrase, as `More about Ann Lee` is; or only opens one of them. */
export function rephrases(found: Found, earlier: readonly Found[]): boolean {
  if (found.labelled || found.constant || found.wholeOf || found.field.type !== 'value') return false;
  const opens = (value: string, theirs: string) => value.length >= LONG_OPENING && theirs.startsWith(value);
  if (
    earlier.some((other) => other !== found.partOf && other.field.type === 'values' && regularly(found, other, opens))
  )
    return true;
  // What a page's data gives as its description is that, however it is put together.
  const isData = found.field.rules[0].source !== undefined || found.places[0]?.page.tokens.syntax === 'xml';
  if (isData && found.wellNamed && found.field.name === 'description') return false;
  if (meanOf(found.folded.filter(Boolean), ({ length }) => length) > MAX_PHRASE) return false;
  const quoted = earlier.filter(
    (other) => !other.constant && regularly(found, other, (value, theirs) => value.includes(theirs)),
  );
  const rests = found.folded.flatMap((value, nth) => {
    const longestFirst = quoted.map(({ folded }) => folded[nth]).sort((a, b) => b.length - a.length);
    return value ? [longestFirst.reduce((rest, theirs) => rest.replace(theirs, ''), value)] : [];
  });
  return quoted.length > 0 && rests.length > 1 && prevailing(rests, REGULARLY) !== undefined;
}

/**
 * Of a line such as `Kettle — boils in a minute`, whose first part an earlier field already has, the other part is the
 * news. It takes the line's place.
 */
export function withSubtitlesPromoted(ranked: readonly Found[]): Found[] {
  const [subject] = ranked;
  const promoted = ranked.map((found) => {
    const whole = found.partOf;
    const parts = whole ? ranked.filter(({ partOf }) => partOf === whole) : [];
    const other = parts.length === 2 ? parts.find((part) => part !== found) : undefined;
    if (!whole || !other || whole === subject || whole.labelled || !repeats(other, subject, false)) return found;
    const vague = /^description$|_part$/.test(found.field.name);
    const isShown =
      whole.places.length > 0 &&
      whole.places.every(
        ({ page, from }) =>
          isByHeadline(page, page.textAfter(from)) && from > page.index.positions({ name: 'body' })[0],
      );
    return {
      ...found,
      usefulness: Math.min(
        subject.usefulness * 0.99,
        Math.max(whole.usefulness * 1.01, isShown ? subject.usefulness * SUBTITLE : 0),
      ),
      field: vague ? { ...found.field, name: 'summary' } : found.field,
    };
  });
  return promoted.sort((a, b) => b.usefulness - a.usefulness);
}
