// Takes unsure values out of a page's data. Their warnings carry them.
import { leavesOf } from '../examples.js';
import type { Field } from '../format.js';
import type { Data, Warning } from '../result.js';
import { emptyData, isEmpty } from '../run/fields.js';
import { quoted } from '../view/quote.js';

/** `records` are the page's data, or those of all the records of a list. `unsure` gives a field's confidence if it is too low. */
export function withhold(
  fields: readonly Field[],
  records: readonly Data[],
  unsure: (path: string) => number | undefined,
  prefix = '',
): Warning[] {
  return fields.flatMap((field): Warning[] => {
    const { name } = field;
    const path = prefix + name;
    const confidence = unsure(path);
    if (confidence === undefined) {
      const inner = 'fields' in field ? (records.flatMap((record) => record[name] ?? []) as Data[]) : [];
      return 'fields' in field ? withhold(field.fields, inner, unsure, `${path}.`) : [];
    }
    const values = records.map((record) => record[name]);
    if (values.every(isEmpty)) return [];
    for (const record of records) record[name] = emptyData([field])[name];
    const [first = ''] = leavesOf(values);
    const message = `A value with confidence ${confidence} was left out: ${quoted(first)}.`;
    return [{ field: path, code: 'low-confidence', message, value: prefix ? values : values[0] }];
  });
}
