// Which of a person's marks a repaired wrapper does not honour.
import { isObject, itemsOf, leavesOf } from '../examples.js';
import { extract } from '../extract.js';
import type { Wrapper } from '../format.js';
import type { LearnWarning } from '../learn.js';
import type { Page, PageLimits } from '../view/parsed-page.js';
import { agreement } from './agreement.js';

const QUOTED_LENGTH = 60;

const quoted = (text: string) =>
  JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);

export function missedMarks(wrapper: Wrapper, taught: readonly Page[], limits: PageLimits): LearnWarning[] {
  return taught.flatMap(({ examples = {}, ...page }) => {
    const { data } = extract(wrapper, page, limits);
    return Object.entries(examples).flatMap(([field, value]): LearnWarning[] => {
      if (value === undefined || !Object.hasOwn(data, field)) return [];
      const found = leavesOf(data[field]);
      // A list may have been marked by its first items alone.
      const missing = leavesOf(value).find((text) => !found.some((each) => agreement([each], [text]) > 0));
      if (itemsOf(value).length > 0 ? missing === undefined : found.length === 0) return [];
      const [was, now] = [missing, found[0]].map((text) => (text === undefined ? 'nothing' : quoted(text)));
      const gives = itemsOf(value).some(isObject) ? 'does not give that' : `gives ${now}`;
      const message = `"${field}" was marked as ${was} on this page, and the repaired wrapper ${gives}. Mark it again.`;
      return [{ code: 'example-not-reproduced', message, field, source: page.source }];
    });
  });
}
