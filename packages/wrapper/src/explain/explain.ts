import { pageOf, pagesOf } from '../arguments.js';
import { spread } from '../collections.js';
import { WrapperError } from '../errors.js';
import { extract } from '../extract.js';
import { fieldAt, type NamedField, namedFields } from '../field-names.js';
import type { Wrapper } from '../format.js';
import { PAGES_SAMPLED } from '../learn.js';
import type { Result } from '../result.js';
import { rowListOf } from '../rows.js';
import { layoutFor } from '../run/familiarity.js';
import { isSchemaLayout, schemaSoughtBy } from '../schema-layout.js';
import { type Page, type PageInput, type PageLimits, parsePage } from '../view/parsed-page.js';
import { assertWrapper } from '../wrapper-file.js';
import { explainField, type FieldExplanation } from './fields.js';
import { placesOf } from './places.js';
import { explainTemplate, type TemplateExplanation } from './template.js';

export interface ExplainOptions extends PageLimits {
  /** Tell what each rule finds on this page. */
  readonly page?: PageInput;
  /** Only this field, such as `reviews.stars`, and those in it. */
  readonly field?: string;
  /** With `page`, for a field in a list: the record to try, counted from 1. Default: the first that has the field. */
  readonly record?: number;
  /** Two or more pages whose ternary tree and regular expression are wanted. */
  readonly templateOf?: readonly PageInput[];
}

export interface Explanation {
  /** Each followed by those nested in it. */
  readonly fields: readonly FieldExplanation[];
  /** With `page`: what `extract` says of it. */
  readonly result?: Result;
  /** With `page`, if it is read by one of the wrapper's `earlier` layouts: which, counted from 1. The rules are that layout's. */
  readonly earlierLayout?: number;
  /** With `page`, for the wrapper of a schema's table: whether it is read `alone`, or by the rules of its `template`. */
  readonly readBy?: 'alone' | 'template';
  /** With `templateOf`. */
  readonly template?: TemplateExplanation;
}

/** A wrapper in words, as plain JSON. A page that cannot be read throws a `TokenizerError`. */
export function explain(
  wrapper: Wrapper,
  { page, field, record, templateOf, ...limits }: ExplainOptions = {},
): Explanation {
  assertWrapper(wrapper);
  if (templateOf && templateOf.length < 2) {
    throw new WrapperError('one-page', 'A template is what pages share. Give two or more pages of one kind.');
  }
  const parse = (each: Page) => parsePage(each, limits);
  const all = namedFields(wrapper.fields);
  const wanted = field === undefined ? undefined : fieldAt(all, field);
  const isWanted = (named?: NamedField): boolean => named === wanted || (named !== undefined && isWanted(named.parent));
  const parsed = page === undefined ? undefined : parse(pageOf(page));
  const result = page === undefined ? undefined : extract(wrapper, page, limits);
  const layout = parsed ? layoutFor(wrapper, parsed).layout : wrapper;
  const age = 1 + (wrapper.earlier?.indexOf(layout) ?? -1);
  const inLayout = new Map(namedFields(layout.fields).map((named) => [named.path, named]));
  // A field that was added after a repair has no rules for the earlier layouts.
  const ruleless = (named: NamedField) => ({ ...named, field: { ...named.field, rules: [], reserve: [] } });
  const reading = parsed && result && { page: parsed.whole, result, record };
  const holders = new Set(all.flatMap(({ path, field }) => ('fields' in field ? path : [])));
  const valuePlaces = (each: Page) =>
    placesOf(wrapper, each, extract(wrapper, each, limits).data, limits).filter(({ field }) => !holders.has(field));
  const compared = templateOf && spread(pagesOf(templateOf), PAGES_SAMPLED);
  return {
    fields: all.filter(isWanted).map((named) => ({
      ...explainField(inLayout.get(named.path) ?? ruleless(named), reading),
      ...(named.field === rowListOf(wrapper.fields) && { rows: true }),
    })),
    ...(result && { result }),
    ...(age > 0 && { earlierLayout: age }),
    ...(parsed && schemaSoughtBy(wrapper) && { readBy: isSchemaLayout(layout) ? 'alone' : 'template' }),
    ...(compared && { template: explainTemplate(compared.map(parse), compared.map(valuePlaces)) }),
  };
}
