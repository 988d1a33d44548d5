import { TokenizerError } from '@ternary/tokenizer';
import { chromeOn, FAMILIAR, familiarityOf } from './apply/familiarity.js';
import { emptyData, isEmpty } from './apply/fields.js';
import { Judge } from './apply/judge.js';
import { pageOf } from './arguments.js';
import { maxBy, meanOf } from './collections.js';
import { WrapperError } from './errors.js';
import type { Layout, Wrapper } from './format.js';
import { type PageInput, type PageLimits, type ParsedPage, parsePage } from './page/parsed-page.js';
import type { Result, Warning } from './result.js';
import { sizeOf } from './template.js';
import { assertWrapper } from './wrapper-file.js';

/** An unfamiliar page with less than this share of the samples' text is an error page; with a password field, more may be there. */
const TOO_SHORT = { any: 0.04, withPassword: 0.5 };
/**
 * The mean confidence below which an unfamiliar page is of another kind. A redesign changes a site's header and footer
 * too; where those are as before, the page is likelier one of its other templates.
 */
const FOREIGN = { familiar: 0.1, redesigned: 0.2, sameChrome: 0.4 };
/** This many characters are more than an error page or a log-in wall has, however long the samples were. */
const ENOUGH_TEXT = 1000;
const SAME_CHROME = 0.7;

export interface ExtractOptions extends PageLimits {
  /** A field with less confidence than this, from 0 to 1, is left empty, with a warning. */
  readonly minConfidence?: number;
}

function unmatched({ fields }: Wrapper, source: string | null, code: Warning['code'], message: string): Result {
  const confidence = Object.fromEntries(fields.map((field) => [field.name, 0]));
  return {
    source,
    status: 'unmatched',
    data: emptyData(fields),
    confidence,
    warnings: [{ field: null, code, message }],
  };
}

/** Why an unfamiliar page cannot be a redesign of the samples, judging by the page alone. */
function foreignness({ template: { size = 0 } }: Layout, page: ParsedPage): string | undefined {
  const password = page.index.positions({ attributes: [['type', 'password']] }).length > 0;
  if (sizeOf(page) >= Math.min(ENOUGH_TEXT, size * (password ? TOO_SHORT.withPassword : TOO_SHORT.any)))
    return undefined;
  return password
    ? 'The page asks for a password.'
    : 'The page has next to no text. It may be an error page, or filled in by a script.';
}

function extractFrom(wrapper: Wrapper, page: ParsedPage, source: string | null, minConfidence: number): Result {
  const layouts = [wrapper, ...(wrapper.earlier ?? [])].map((layout) => ({
    layout,
    familiarity: familiarityOf(layout.template, page),
  }));
  const { layout, familiarity } = maxBy(layouts, (each) => each.familiarity) as (typeof layouts)[0];
  const familiar = familiarity >= FAMILIAR;
  const why = familiar ? undefined : foreignness(layout, page);
  if (why) return unmatched(wrapper, source, 'other-template', why);

  const judge = new Judge(familiarity, layout.template.pages);
  const judged = judge.judge(layout.fields, [page.whole]);
  const [found] = judged.data;
  const always = layout.fields.filter(({ fill }) => fill === 1);
  const sureness = (always.length ? always : layout.fields).map(({ name }) =>
    isEmpty(found[name]) ? 0 : judged.confidence[name],
  );
  // Any page has a heading that passes for a title, so among several fields the surest says nothing.
  const assurance = meanOf(sureness.sort((a, b) => b - a).slice(sureness.length > 2 && !familiar ? 1 : 0), Number);
  const least = familiar
    ? FOREIGN.familiar
    : chromeOn(layout.template, page) < SAME_CHROME
      ? FOREIGN.redesigned
      : FOREIGN.sameChrome;
  if (assurance < least)
    return unmatched(
      wrapper,
      source,
      'other-template',
      'The page is not of the template that the wrapper was learnt from.',
    );

  const { warnings } = judge;
  const empty = emptyData(wrapper.fields);
  const entries = wrapper.fields.map(({ name }) => {
    const known = Object.hasOwn(found, name);
    const confidence = known ? Math.min(0.99, Math.round(judged.confidence[name] * 100) / 100) : 0;
    const withheld = known && confidence < minConfidence && !isEmpty(found[name]);
    if (withheld)
      warnings.push({
        field: name,
        code: 'low-confidence',
        message: `A value with confidence ${confidence} was left out.`,
      });
    return { name, confidence, value: known && !withheld ? found[name] : empty[name] };
  });
  if (!familiar) {
    warnings.push({
      field: null,
      code: 'template-changed',
      message: `The page has ${Math.round(familiarity * 100)}% of the template's landmarks.`,
    });
  }
  return {
    source,
    status: warnings.length ? 'drifted' : 'ok',
    data: Object.fromEntries(entries.map(({ name, value }) => [name, value])),
    confidence: Object.fromEntries(entries.map(({ name, confidence }) => [name, confidence])),
    warnings,
  };
}

/** A page's values. A page that cannot be read, or is of another template, gives an `unmatched` result, not an error. */
export function extract(wrapper: Wrapper, page: PageInput, options: ExtractOptions = {}): Result {
  assertWrapper(wrapper);
  const { minConfidence = 0 } = options;
  if (!(minConfidence >= 0 && minConfidence <= 1))
    throw new WrapperError('invalid-argument', 'minConfidence is a number from 0 to 1.');
  const given = pageOf(page);
  const source = given.source ?? given.url ?? null;
  try {
    return extractFrom(wrapper, parsePage(given, options), source, minConfidence);
  } catch (error) {
    if (!(error instanceof TokenizerError)) throw error;
    return unmatched(wrapper, source, error.code, error.message);
  }
}
