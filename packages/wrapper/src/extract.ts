import { TokenizerError } from '@ternary/tokenizer';
import { pageOf } from './arguments.js';
import { WrapperError } from './errors.js';
import { isGuess, type Layout, type Wrapper } from './format.js';
import { readJsonAlone } from './json/asked.js';
import { readJson } from './json/read.js';
import { likeAlone } from './judge/alike.js';
import { readAlone } from './judge/alone.js';
import { readDeferred } from './judge/deferred.js';
import { isForeign, whyForeign } from './judge/foreign.js';
import { Judge } from './judge/judge.js';
import { removePlaceholders } from './judge/placeholders.js';
import { withhold } from './judge/withheld.js';
import type { Data, Result, Warning } from './result.js';
import { FAMILIAR, layoutFor } from './run/familiarity.js';
import { emptyData } from './run/fields.js';
import { resultBySchema } from './run/sought.js';
import { isOtherKind } from './run/subject.js';
import { isSchemaLayout, isShared, schemaSoughtBy } from './schema-layout.js';
import { addressOf } from './view/address.js';
import { type Page, type PageInput, type PageLimits, type ParsedPage, parsePage } from './view/parsed-page.js';
import { assertWrapper } from './wrapper-file.js';

export interface ExtractOptions extends PageLimits {
  /** A field with less confidence than this, from 0 to 1, is left empty, and its warning has the value. By default, a guess under 0.5 is. */
  readonly minConfidence?: number;
}

/** The engine's matcher runs out of stack on one word or number of megabytes. On a shorter page, that is a bug. */
const MAY_OVERFLOW_LENGTH = 2 ** 20;
const TOO_LONG = 'The page has a text that is too long to read, such as a word of megabytes. Leave the page out.';

/** Below this, a value is more likely wrong than right. */
const EVEN_CHANCE = 0.5;

const rounded = (confidence: number) => Math.min(0.99, Math.round(confidence * 100) / 100);

function unmatched(
  { fields }: Wrapper,
  source: string | null,
  code: Warning['code'],
  message: string,
  option?: string,
): Result {
  const confidence = Object.fromEntries(fields.map((field) => [field.name, 0]));
  return {
    source,
    status: 'unmatched',
    data: emptyData(fields),
    confidence,
    warnings: [{ field: null, code, message, ...(option && { option }) }],
  };
}

/** Many pages lack an incidental field, so a guess at one puts no page in doubt. */
function isOfIncidentalGuess({ field: name }: Warning, { fields }: Layout): boolean {
  return fields.some(
    (field) =>
      field.name === name && 'sought' in field && field.sought?.isIncidental && (isGuess(field) || field.unplaced),
  );
}

function extractFrom(wrapper: Wrapper, page: ParsedPage, given: Page, minConfidence?: number): Result {
  const source = given.source ?? given.url ?? null;
  const { layout, ...templateMatch } = layoutFor(wrapper, page);
  const schema = isSchemaLayout(layout) && schemaSoughtBy(wrapper);
  if (page.tokens.isJson) {
    const read = schema ? readJsonAlone(schema, page) : readJson(wrapper, layout, templateMatch.familiarity, page);
    return typeof read === 'string' ? unmatched(wrapper, source, 'other-template', read) : { source, ...read };
  }
  if (schema)
    return { source, ...resultBySchema(schema, (flat) => readAlone(wrapper.fields, flat, page, minConfidence)) };
  const { familiarity } = templateMatch;
  const familiar = familiarity >= FAMILIAR;
  const why = isOtherKind(layout, page, familiarity, addressOf(given))
    ? 'The page is of another kind than those that were taught. To have it too, teach its values.'
    : whyForeign(layout, page, familiar);
  if (why) return unmatched(wrapper, source, 'other-template', why);

  const judge = new Judge(templateMatch);
  const judged = judge.judge(layout.fields, [page.whole]);
  const [found] = judged.data;
  const surenessOf = (name: string) => Math.min(judge.decisions.get(name)?.likeness ?? 1, judged.confidence[name]);
  if (isForeign(layout, page, familiarity, found, surenessOf)) {
    return unmatched(
      wrapper,
      source,
      'other-template',
      'The page is not of the template that the wrapper was learnt from.',
    );
  }

  const deferred = readDeferred(wrapper, layout, page, judged, judge.decisions);
  const warnings = [...judge.warnings, ...deferred, ...removePlaceholders(layout.fields, [found])];
  const confidenceOf = (name: string) => (Object.hasOwn(found, name) ? rounded(judged.confidence[name]) : 0);
  const unsure = (path: string) => {
    const own = rounded(judge.decisions.get(path)?.confidence ?? 1);
    const isTop = Object.hasOwn(found, path);
    if (isTop && confidenceOf(path) < (minConfidence ?? 0)) return confidenceOf(path);
    return own < Math.min(EVEN_CHANCE, minConfidence ?? 1) ? own : undefined;
  };
  warnings.push(...withhold(layout.fields, [found], unsure));
  const empty = emptyData(wrapper.fields);
  const entries = wrapper.fields.map(({ name }) => ({
    name,
    confidence: confidenceOf(name),
    value: (Object.hasOwn(found, name) ? found : empty)[name],
  }));
  if (!familiar) {
    warnings.push({
      field: null,
      code: 'template-changed',
      message: `The page has ${Math.round(familiarity * 100)}% of the template's landmarks.`,
    });
  }
  const data = Object.fromEntries(entries.map(({ name, value }) => [name, value]));
  const confidence = Object.fromEntries(entries.map(({ name, confidence }) => [name, confidence]));
  const read = likeAlone({ data, confidence, warnings }, layout, page, isShared(wrapper));
  const isSure = read.warnings.every((warning) => isOfIncidentalGuess(warning, layout));
  return { source, status: isSure ? 'ok' : 'drifted', ...read };
}

function resultOf(wrapper: Wrapper, page: PageInput, options: ExtractOptions): Result {
  assertWrapper(wrapper);
  const { minConfidence } = options;
  if (minConfidence !== undefined && !(minConfidence >= 0 && minConfidence <= 1))
    throw new WrapperError('invalid-argument', 'minConfidence is a number from 0 to 1.', { option: 'minConfidence' });
  const given = pageOf(page);
  const source = given.source ?? given.url ?? null;
  try {
    return extractFrom(wrapper, parsePage(given, options), given, minConfidence);
  } catch (error) {
    if (error instanceof RangeError && given.content.length > MAY_OVERFLOW_LENGTH)
      return unmatched(wrapper, source, 'page-too-large', TOO_LONG);
    if (!(error instanceof TokenizerError)) throw error;
    return unmatched(wrapper, source, error.code, error.message, error.option);
  }
}

/**
 * A page's values. A page that cannot be read, or is of another template, gives an `unmatched` result, not an error.
 * `Fields` is the type that `ternary types` wrote for this wrapper. It is taken on trust.
 */
export function extract<Fields = Data>(
  wrapper: Wrapper,
  page: PageInput,
  options: ExtractOptions = {},
): Result<NoInfer<Fields>> {
  return resultOf(wrapper, page, options) as Result<Fields>;
}
