// A shop is not the maker of what it sells, unless it says so.
import type { Sought } from '../candidates/candidate.js';
import type { Reading } from '../reading/reading.js';
import { isLikeSiteName, leadsHome } from '../reading/site.js';
import type { Option } from './option.js';

/** A site may well be an article's author or a concert's venue, but seldom one of these. */
const MAKERS = /^(?:brand|developer|studio|producer|director|cast|artist|performer|illustrator|translator|series)$/;
const STATED = /^(?:key:whole|key:end|lead:whole|previous:whole|header:whole)$/;

export const isMaker = ({ field }: Sought): boolean => MAKERS.test(field.kind ?? '');

/** A logo's class is often `brand`, so only a label or a key of embedded data counts. */
export function weighMakers(reading: Reading, options: readonly Option[]): Option[] {
  return options.filter(({ texts: [text], span, declared, evidence }) => {
    if (span && leadsHome(reading, span)) return false;
    const isForAnalytics = declared?.source === 'state' || declared?.source === 'attribute';
    return !isLikeSiteName(reading, text) || (!isForAnalytics && evidence.some((name) => STATED.test(name)));
  });
}
