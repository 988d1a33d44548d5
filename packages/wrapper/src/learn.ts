import { fingerprint, groupByTemplate } from '@ternary/learner';
import { TokenizerError, type TokenizerErrorCode } from '@ternary/tokenizer';
import { pagesOf } from './arguments.js';
import { spread } from './collections.js';
import { discoverFields } from './discover/fields.js';
import { WrapperError } from './errors.js';
import { FORMAT, VERSION, type Wrapper } from './format.js';
import { type Page, type PageInput, type PageLimits, ParsedPage, tokensOf } from './page/parsed-page.js';
import { Sample } from './rules/sample.js';
import { templateOf } from './template.js';

/** More pages than this show little new of a template, and learning holds all of them in memory. */
const PAGES_SAMPLED = 24;

/** Pages given together are meant as one kind. When no template has most of them, this likeness is enough. */
const LENIENT = 0.2;

export interface LearnWarning {
  readonly code: 'other-template' | TokenizerErrorCode;
  readonly message: string;
  /** The page that it is about. */
  readonly source?: string;
}

export interface LearnOptions extends PageLimits {
  readonly onWarning?: (warning: LearnWarning) => void;
}

/** The pages of the template that most of them have. */
function mainTemplate(pages: readonly Page[], options: LearnOptions): Page[] {
  const faults: string[] = [];
  const readable = pages.flatMap((page) => {
    try {
      return [{ page, print: fingerprint(tokensOf(page, options)) }];
    } catch (error) {
      if (!(error instanceof TokenizerError)) throw error;
      faults.push(error.message);
      options.onWarning?.({ code: error.code, message: error.message, source: page.source });
      return [];
    }
  });
  if (!readable.length) {
    throw new WrapperError(
      'no-pages',
      `There is no HTML or XML page to learn from. ${faults[0] ?? 'Give two or more pages of one kind.'}`,
    );
  }
  const prints = readable.map(({ print }) => print);
  const strictly = groupByTemplate(prints);
  const [main, ...others] =
    strictly[0].length > Math.max(1, prints.length / 2) ? strictly : groupByTemplate(prints, { threshold: LENIENT });
  if (main.length === 1 && others.length) {
    const message = `No two of the ${readable.length} pages share a template. Give pages of one kind from one site, such as two product pages.`;
    throw new WrapperError('unrelated-pages', message);
  }
  for (const nth of others.flat().sort((a, b) => a - b)) {
    const message = 'The page does not fit the template that most pages have, and was left out.';
    options.onWarning?.({ code: 'other-template', message, source: readable[nth].page.source });
  }
  return main.map((nth) => readable[nth].page);
}

/** Learns the fields of the template that most of the pages have. */
export function learn(pages: readonly PageInput[], options: LearnOptions = {}): Wrapper {
  const chosen = spread(mainTemplate(pagesOf(pages), options), PAGES_SAMPLED);
  const parsed = chosen.map((page) => new ParsedPage(tokensOf(page, options), page.url));
  const found = discoverFields(new Sample(parsed.map((page) => page.whole)));
  if (parsed.length === 1 && found[0]?.field.type !== 'records') {
    const message =
      'One page with no list of records does not show what is template and what is data. Give two or more pages of its kind.';
    throw new WrapperError('one-page', message);
  }
  if (!found.length) {
    throw new WrapperError(
      'no-fields',
      'The pages do not differ in any text. Give pages about different things. If a script fills them in, save them from a browser.',
    );
  }
  const template = templateOf(
    parsed,
    found.flatMap(({ places }) => places.slice(0, 1)),
  );
  return { format: FORMAT, version: VERSION, fields: found.map(({ field }) => field), template };
}
