// Which of a person's marks the rules of a repaired wrapper do not follow.
import { TokenizerError } from '@ternary/tokenizer';
import { itemsOf } from '../examples.js';
import { extract } from '../extract.js';
import type { Wrapper } from '../format.js';
import type { LearnWarning } from '../learn.js';
import { unfollowed } from '../teach/compare.js';
import type { Page, PageLimits } from '../view/parsed-page.js';

export function missedMarks(wrapper: Wrapper, page: Page, limits: PageLimits): LearnWarning[] {
  try {
    const { data } = extract(wrapper, page, limits);
    const missed = unfollowed(page, data, limits).filter((field) => Object.hasOwn(data, field));
    return missed.map((field) => {
      const message = itemsOf(page.examples?.[field]).length
        ? `The new rules do not give what "${field}" was marked as on this page. Mark it again.`
        : `This page was marked as lacking "${field}", and the new rules find it there. Check the pages like it.`;
      return { code: 'example-not-reproduced', message, field, source: page.source };
    });
  } catch (error) {
    // That the page cannot be read has been said.
    if (error instanceof TokenizerError) return [];
    throw error;
  }
}
