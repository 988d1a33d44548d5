// What tells a rating from the other numbers near it.
import type { Reading } from '../reading/reading.js';
import type { Option } from './option.js';

const SCALE_BEFORE = /\d ?(?:stars? )?(?:\/|out of|of|von|sur|de|su|van|av|из) ?$/i;
const SCALE_KEY = /^(?:best|worst|max|min)|(?:count|total)$/i;

/** Without scales, counts in brackets, sizes such as `44MM`, and the stars that a reader is to choose from. */
export function weighRatings({ texts }: Reading, options: readonly Option[]): Option[] {
  return options.filter(({ texts: [text], span, declared, before = '', after = '', evidence }) => {
    if (!span) return !SCALE_KEY.test(declared?.key ?? '');
    const lead = before || `${texts.text(span.first - 2)} ${texts.text(span.first - 1)}`.slice(-24);
    if (/^(?:5|10|20|100)(?:[.,]0)?$/.test(text) && SCALE_BEFORE.test(lead)) return false;
    if (!/^\d+$/.test(text)) return true;
    const isChoice = [-1, 1].some((step) => [-1, 1].some((by) => texts.text(span.first + step) === `${+text + by}`));
    const isNamed = evidence.some((name) => /^(?:tier:|inNamed$)/.test(name));
    return (
      isNamed && !isChoice && !/^\p{Ll}{1,2}\b|^\p{Lu}/u.test(after) && !(before.endsWith('(') && after[0] === ')')
    );
  });
}
