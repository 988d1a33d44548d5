import { hasWord, isPlaceholder } from '@ternary/page';
import type { Field } from '../format.js';
import type { Data, Value, Warning } from '../result.js';

/** A dash where a person has shown words or numbers is how the page says that there are none. */
function saysNone(field: Field, text: Value): boolean {
  return (
    field.type === 'value' &&
    field.placedBy !== undefined &&
    /^[-–—]{1,3}$/.test(String(text)) &&
    field.samples.some(hasWord)
  );
}

/** Whether a text stands in for a value of a field. */
export function standsInFor(field: Field, text: string): boolean {
  return saysNone(field, text) || isPlaceholder(text, 'cues' in field && (field.cues?.profile.digits[0] ?? 0) > 0);
}

/** Takes the placeholders out of a page's data, and gives a warning for each field that had any. */
export function removePlaceholders(fields: readonly Field[], records: readonly Data[], prefix = ''): Warning[] {
  return fields.flatMap((field): Warning[] => {
    const { name } = field;
    if ('fields' in field)
      return removePlaceholders(
        field.fields,
        records.flatMap((record) => record[name] ?? []) as Data[],
        `${prefix}${name}.`,
      );
    const isStandIn = (value: Value) => typeof value === 'string' && standsInFor(field, value);
    let first: Value | undefined;
    for (const record of records) {
      const value = record[name];
      const found = Array.isArray(value) ? value.find(isStandIn) : isStandIn(value) ? value : undefined;
      if (found === undefined) continue;
      if (!saysNone(field, found)) first ??= found;
      record[name] = Array.isArray(value) ? value.filter((each) => !isStandIn(each)) : null;
    }
    if (first === undefined) return [];
    const message = `The page has the placeholder ${JSON.stringify(first)}. A script fills in the value, so render the page.`;
    return [{ field: prefix + name, code: 'placeholder', message }];
  });
}
