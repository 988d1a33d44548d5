// Fields that were asked for by name give the same by rules as they do on a page that is read alone.
import { derived, type Found, forGivenPages, inOneSpelling, recordOf, sourceOf } from '@ternary/schemas';
import type { Layout, ValueField } from '../format.js';
import type { Result } from '../result.js';
import type { ParsedPage } from '../view/parsed-page.js';

const EVEN_CHANCE = 0.5;

/** No person has shown where it is, or said that it is nowhere. */
const isAsked = ({ placedBy, unplaced, rules }: ValueField) =>
  placedBy === 'name' || (rules.length === 0 && unplaced !== 'retired');

/** Most pages do not say that a thing is in stock, so no rule leads there; and the sampled ones may have had none that is sold out. */
function stockOn({ tokens, source }: ParsedPage, { name, kind }: ValueField): Found {
  const { data, confidence } = recordOf(forGivenPages({ name: 'article', fields: [{ name, kind }] }), tokens, source);
  return { value: confidence[name] >= EVEN_CHANCE ? data[name] : null, confidence: confidence[name] };
}

/** `isShared` says that the table is for pages of any template, so that its dates and stock need one spelling. */
export function likeAlone<R extends Omit<Result, 'source' | 'status'>>(
  result: R,
  layout: Layout,
  page: ParsedPage,
  isShared: boolean,
): R {
  const fields = layout.fields.filter((field): field is ValueField => field.type === 'value');
  if (!isShared && !fields.some((field) => sourceOf(field, fields))) return result;
  const [data, confidence] = [{ ...result.data }, { ...result.confidence }];
  const foundOf = ({ name }: ValueField) => ({ value: data[name] ?? null, confidence: confidence[name] }) as Found;
  const filled = new Set<string | null>();
  for (const field of fields.filter(({ name }) => Object.hasOwn(data, name))) {
    const [{ name, kind }, source] = [field, sourceOf(field, fields)];
    let found = foundOf(field);
    if (source && isAsked(field)) found = derived(field, found, foundOf(source), page.tokens);
    if (isShared && kind === 'availability' && found.value === null && isAsked(field)) found = stockOn(page, field);
    if (typeof found.value !== 'string') continue;
    if (data[name] === null) filled.add(name);
    // A person who has taught a time of day wants it.
    const staysWritten = !isShared || (!isAsked(field) && /\d:\d\d/.test(found.value));
    data[name] = staysWritten ? found.value : inOneSpelling(field, found.value, page.tokens.attribute(0, 'lang'));
    confidence[name] = found.confidence;
  }
  const warnings = result.warnings.filter(
    ({ field, code }) => !filled.has(field) || (code !== 'not-placed' && code !== 'low-confidence'),
  );
  return { ...result, data, confidence, warnings };
}
