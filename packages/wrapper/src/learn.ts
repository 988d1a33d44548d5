import type { TokenizerErrorCode } from '@ternary/tokenizer';
import { pagesOf } from './arguments.js';
import { spread } from './collections.js';
import { discoverFields } from './discover/fields.js';
import { WrapperError } from './errors.js';
import { extract } from './extract.js';
import { FORMAT, VERSION, type Wrapper } from './format.js';
import { sortPages } from './main-template.js';
import { type Page, type PageInput, type PageLimits, ParsedPage, tokensOf } from './page/parsed-page.js';
import { Sample } from './rules/sample.js';
import { type TeachWarning, teach } from './teach/teach.js';
import { templateOf } from './template.js';

/** More pages than this show little new of a template, and learning holds all of them in memory. */
const PAGES_SAMPLED = 24;

export interface LearnWarning {
  /** Later releases may add codes. */
  readonly code: 'other-template' | TeachWarning['code'] | TokenizerErrorCode;
  readonly message: string;
  /** The page that it is about. */
  readonly source?: string;
  /** The field that it is about. */
  readonly field?: string;
}

export interface LearnOptions extends PageLimits {
  readonly onWarning?: (warning: LearnWarning) => void;
}

function discover(pages: readonly Page[], limits: PageLimits): Wrapper | undefined {
  const parsed = spread(pages, PAGES_SAMPLED).map((page) => new ParsedPage(tokensOf(page, limits), page.url));
  const found = discoverFields(new Sample(parsed.map((page) => page.whole)));
  if (!found.length || (parsed.length === 1 && found[0].field.type !== 'records')) return undefined;
  const template = templateOf(
    parsed,
    found.flatMap(({ places }) => places.slice(0, 1)),
  );
  return { format: FORMAT, version: VERSION, fields: found.map(({ field }) => field), template };
}

function fromExamples(all: readonly Page[], readable: readonly Page[], options: LearnOptions): Wrapper {
  const labelled = all.filter((page) => page.examples !== undefined && readable.includes(page));
  const unlabelled = readable.filter((page) => page.examples === undefined);
  const parsed = new Map(
    [...labelled, ...spread(unlabelled, PAGES_SAMPLED)].map((page) => [
      new ParsedPage(tokensOf(page, options), page.url),
      page,
    ]),
  );
  return { format: FORMAT, version: VERSION, ...teach(parsed, (warning) => options.onWarning?.(warning)) };
}

/** Learns the fields of the template that most of the pages have. */
export function learn(pages: readonly PageInput[], options: LearnOptions = {}): Wrapper {
  const warn = (page: Page, code: LearnWarning['code'], message: string) =>
    options.onWarning?.({ code, message, source: page.source });
  const { main, others, doubtful } = sortPages(pagesOf(pages), options, ({ page, code, message }) =>
    warn(page, code, message),
  );
  if ([...main, ...others].some(({ examples }) => examples !== undefined))
    return fromExamples(pagesOf(pages), [...main, ...others], options);
  let wrapper = discover(main, options);
  // Pages whose surroundings differ may still hold the same list.
  const fits = (page: Page) => wrapper !== undefined && extract(wrapper, page, options).status !== 'unmatched';
  const alike = main.length === 1 ? others.filter(fits) : [];
  if (alike.length) wrapper = discover([...main, ...alike], options) ?? wrapper;

  if (doubtful && (!wrapper || main.length + alike.length === 1)) {
    const message = `No two of the ${main.length + others.length} pages share a template. Give pages of one kind from one site, such as two product pages.`;
    throw new WrapperError('unrelated-pages', message);
  }
  if (!wrapper && main.length === 1) {
    const message =
      'One page with no list of records does not show what is template and what is data. Give two or more pages of its kind.';
    throw new WrapperError('one-page', message);
  }
  if (!wrapper) {
    const message =
      'The pages do not differ in any text. Give pages about different things. If a script fills them in, save them from a browser.';
    throw new WrapperError('no-fields', message);
  }
  for (const page of others.filter((each) => !alike.includes(each))) {
    warn(page, 'other-template', 'The page does not fit the template that most pages have, and was left out.');
  }
  return wrapper;
}
