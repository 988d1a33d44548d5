const NOT_ASCII = /[\u0080-\uffff]/;
/** White space other than one plain space, so that tidy text is not copied. */
const UNTIDY_SPACE = /\s{2,}|[^\S ]/g;
const UNPLAIN = /[^ -~]| {2}/;
/** Normalizing takes quadratic time on a run of accents, and no writing has so many on one letter. */
const PILED_MARKS = /[\p{M}\uff9e\uff9f]{200}/gu;

function normalized(written: string): string {
  const text = written.length < 200 ? written : written.replace(PILED_MARKS, '');
  // Lower-casing can undo normalization: J with a caron has no composed form, but j with a caron has.
  const lower = NOT_ASCII.test(text) ? text.normalize('NFKC').toLowerCase().normalize('NFKC') : text.toLowerCase();
  return lower.replace(UNTIDY_SPACE, ' ');
}

/**
 * The form in which texts are compared: NFKC, lower case, white space collapsed and trimmed, and closing colons
 * dropped unless nothing else is left. `Weight :` and `weight` have the same key. Idempotent.
 */
export function labelKey(text: string): string {
  const key = (UNPLAIN.test(text) ? normalized(text) : text.toLowerCase()).trim();
  // A loop, because /[: ]+$/ is quadratic on a long run of colons.
  let end = key.length;
  while (end > 0 && (key[end - 1] === ':' || key[end - 1] === ' ')) end--;
  return end === 0 ? key : key.slice(0, end);
}
