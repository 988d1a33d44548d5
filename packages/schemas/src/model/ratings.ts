// What tells a rating, and the count of reviews, from the other numbers near them.
import { twinsOn } from '../reading/others.js';
import type { Reading } from '../reading/reading.js';
import type { Option } from './option.js';

const SCALE_BEFORE = /\d ?(?:stars? )?(?:\/|out of|of|von|sur|de|su|van|av|из) ?$/i;
const SCALE_KEY = /^(?:best|worst|max|min)|(?:count|total)$/i;

const SCALE_AFTER = /^ ?(?:stars? )?(?:\/|out of|von|sur) ?(?:5|10)\b(?! ?(?:reviews|ratings))/i;
const ONE_REVIEW = /(?:^|[-_])(?:review|comment)(?:[-_]+(?:item|card|entry))?$/i;
/** How far above its stars a review's own element is. */
const REVIEW_LEVELS = 5;

/** What one of several reviewers gave is neither the thing's rating nor a count. */
function isInOneReview(reading: Reading, element: number): boolean {
  const { tokens, texts } = reading;
  for (let up = element, level = 0; up > 0 && level < REVIEW_LEVELS; up = tokens.parents[up], level++) {
    const isNamed = tokens.classes(up).some((name) => ONE_REVIEW.test(name));
    if (isNamed && (twinsOn(reading).get(texts.paths[up])?.length ?? 0) > 1) return true;
  }
  return false;
}

const leadOf = ({ texts }: Reading, { span, before = '' }: Option) =>
  span ? `${texts.text(span.first - 2)} ${texts.text(span.first - 1)} ${before}`.trimEnd().slice(-24) : '';

const isScale = (reading: Reading, option: Option) =>
  /^(?:5|10|20|100)(?:[.,]0)?$/.test(option.texts[0]) && SCALE_BEFORE.test(leadOf(reading, option));

/** Without the stars of a review, and without either number of `4 out of 5`. */
export function weighReviewCounts(reading: Reading, options: readonly Option[]): Option[] {
  return options.filter((option) => {
    const { span, after } = option;
    if (!span) return true;
    const trail = after || reading.texts.text(span.last + 1);
    const isCounted = /^ ?(?:reviews|ratings|votes)/i.test(trail);
    return !isInOneReview(reading, span.holder) && !SCALE_AFTER.test(trail) && (isCounted || !isScale(reading, option));
  });
}

/** Without scales, counts in brackets, sizes such as `44MM`, single reviews, and the stars that a reader is to choose from. */
export function weighRatings(reading: Reading, options: readonly Option[]): Option[] {
  const { texts } = reading;
  return options.filter((option) => {
    const { span, declared, before = '', after = '', evidence } = option;
    const [text] = option.texts;
    if (!span) return !SCALE_KEY.test(declared?.key ?? '');
    if (isScale(reading, option) || isInOneReview(reading, span.holder)) return false;
    if (!/^\d+$/.test(text)) return true;
    const isChoice = [-1, 1].some((step) => [-1, 1].some((by) => texts.text(span.first + step) === `${+text + by}`));
    const isNamed = evidence.some((name) => /^(?:tier:|inNamed$)/.test(name));
    return (
      isNamed && !isChoice && !/^\p{Ll}{1,2}\b|^\p{Lu}/u.test(after) && !(before.endsWith('(') && after[0] === ')')
    );
  });
}
