import { fingerprint, groupByTemplate } from '@ternary/learner';
import { TokenizerError, type TokenizerErrorCode } from '@ternary/tokenizer';
import { countOf } from './collections.js';
import { WrapperError } from './errors.js';
import { type Page, type PageLimits, parsePage, tokensOf } from './view/parsed-page.js';

/** Pages given together are meant as one kind. When no template has most of them, or enough, this likeness will do. */
const LENIENT = 0.2;
/** With fewer pages than this, each one that is left out may take a field with it. */
const ENOUGH_PAGES = 5;
/** Pages of different sites share a few texts, such as `Search`. Those of one site share this many, or on a small page this share. */
const FRAME = { texts: 8, share: 0.25 };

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
  const isEnough = taught.length > 0 || main.length >= Math.min(ENOUGH_PAGES, prints.length);
  const groups =
    isEnough && main.length * 2 > prints.length ? strictly : groupByTemplate(prints, { threshold: LENIENT });
  return {
    groups: groups.map((group) => group.map((nth) => readable[nth].page)),
    doubtful: strictly[0].length === 1 && prints.length > 1,
  };
}

/** Whether pages have a site's own texts in common, such as its menus and labels. */
export function areOfOneSite(pages: readonly Page[], limits: PageLimits): boolean {
  const all = pages
    .map((page) => parsePage(page, limits))
    .map(({ texts, tokens }) => new Set(Array.from(texts, (at) => tokens.text(at))));
  const shared = [...countOf(all.flatMap((texts) => [...texts])).values()].filter((count) => count === all.length);
  return shared.length > 0 && all.some(({ size }) => shared.length >= Math.min(FRAME.texts, FRAME.share * size));
}
