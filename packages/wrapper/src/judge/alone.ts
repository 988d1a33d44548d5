// A page of no template that the wrapper knows, read by the wrapper's schema.
import { isContent, recordOf, type Schema } from '@ternary/schemas';
import { type Field, SURE_BY_NAME } from '../format.js';
import type { Data, Result, Warning } from '../result.js';
import { emptyData, isEmpty } from '../run/fields.js';
import type { ParsedPage } from '../view/parsed-page.js';
import { UNREAD } from './unread.js';
import { withhold } from './withheld.js';

/** Below this, a value is more likely wrong than right, and a page more likely of another kind than of the schema's. */
const EVEN_CHANCE = 0.5;

/** A page of another kind is `unmatched`, and keeps what was found on it. */
export function readAlone(
  fields: readonly Field[],
  schema: Schema,
  page: ParsedPage,
  minConfidence?: number,
): Omit<Result, 'source'> {
  const data = emptyData(fields);
  const confidence = Object.fromEntries(fields.map(({ name }) => [name, 0]));
  const record = recordOf(schema, page.tokens, page.source);
  const warnings: Warning[] = [];
  const lacking: string[] = [];
  // The confidence of the main content is how much of it is right, and not the chance that it is.
  const isText = (name: string) => schema.fields.some((field) => field.name === name && isContent(field));
  const leastOf = (name: string) => minConfidence ?? (isText(name) ? 0 : EVEN_CHANCE);
  for (const { name, isRequired, isIncidental } of schema.fields) {
    const value = record.data[name] as Data[string];
    if (isEmpty(value)) {
      if (isRequired) lacking.push(name);
      if (record.hasUnread) warnings.push({ field: name, code: 'not-found', message: UNREAD });
      else if (!isIncidental)
        warnings.push({ field: name, code: 'not-found', message: 'It was not found on the page.' });
      continue;
    }
    [data[name], confidence[name]] = [value, record.confidence[name]];
    if (confidence[name] < (isText(name) ? EVEN_CHANCE : SURE_BY_NAME) && confidence[name] >= leastOf(name)) {
      const message = `This is a guess, with a confidence of ${confidence[name]}.`;
      warnings.push({ field: name, code: 'uncertain', message });
    }
  }
  warnings.push(
    ...withhold(fields, [data], (name) => (confidence[name] < leastOf(name) ? confidence[name] : undefined)),
  );
  if (record.fit < EVEN_CHANCE || lacking.length > 0) {
    const why = lacking.length > 0 ? `: it has no ${lacking.join(' and no ')}` : '';
    const message = `The page is not of the kind that was asked for${why}.${record.hasUnread ? ' It is too large to be read whole.' : ''}`;
    return {
      status: 'unmatched',
      data,
      confidence,
      warnings: [{ field: null, code: 'other-kind', message }, ...warnings.filter(({ code }) => code !== 'not-found')],
    };
  }
  const isInDoubt = schema.fields.some(
    ({ name, isIncidental }) => (!isIncidental || record.hasUnread) && warnings.some(({ field }) => field === name),
  );
  return { status: isInDoubt ? 'drifted' : 'ok', data, confidence, warnings };
}
