import { fingerprint, groupByTemplate } from '@ternary/learner';
import { TokenizerError, type TokenizerErrorCode } from '@ternary/tokenizer';
import { WrapperError } from './errors.js';
import { type Page, type PageLimits, tokensOf } from './view/parsed-page.js';

/** Pages given together are meant as one kind. When no template has most of them, this likeness is enough. */
const LENIENT = 0.2;

export interface Unreadable {
  readonly page: Page;
  readonly code: TokenizerErrorCode;
  readonly message: string;
  readonly option?: string;
}

export interface Sorted {
  /** The pages of each template, the commonest first. */
  readonly groups: Page[][];
  /** Whether no two pages are clearly of one template. */
  readonly doubtful: boolean;
}

/** Sorts the readable pages by template. Why none is readable is told once: to `onUnreadable`, or else in the error. */
export function sortPages(
  pages: readonly Page[],
  limits: PageLimits,
  onUnreadable?: (fault: Unreadable) => void,
): Sorted {
  let advice: Pick<Unreadable, 'message' | 'option'> = {
    message: pages.length ? '' : 'Give two or more pages of one kind.',
  };
  const readable = pages.flatMap((page) => {
    try {
      return [{ page, print: fingerprint(tokensOf(page, limits), page.url) }];
    } catch (error) {
      if (!(error instanceof TokenizerError)) throw error;
      if (onUnreadable) onUnreadable({ page, code: error.code, message: error.message, option: error.option });
      else advice = error;
      return [];
    }
  });
  if (!readable.length)
    throw new WrapperError('no-pages', `There is no HTML or XML page to learn from. ${advice.message}`.trim(), advice);
  const prints = readable.map(({ print }) => print);
  const strictly = groupByTemplate(prints);
  const taught = strictly.filter((group) => group.some((nth) => readable[nth].page.examples));
  const main = taught.length ? taught.flat() : strictly[0];
  const groups = main.length * 2 > prints.length ? strictly : groupByTemplate(prints, { threshold: LENIENT });
  return {
    groups: groups.map((group) => group.map((nth) => readable[nth].page)),
    doubtful: strictly[0].length === 1 && prints.length > 1,
  };
}
