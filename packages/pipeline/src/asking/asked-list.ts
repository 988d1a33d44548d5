// Where the pages list many things and none is about one, the fields that are asked for are columns of their list.
import type { Schema } from '@ternary/schemas';
import { columnsAsked, rowListOf, type Wrapper } from '@ternary/wrapper';

/**
 * A wrapper that was learnt unasked, with only its list, and in that just the schema's fields. Undefined unless it has
 * most of those that count.
 */
export function askedList(wrapper: Wrapper, schema: Schema): Wrapper | undefined {
  const list = rowListOf(wrapper.fields);
  const fields = list && columnsAsked(list.fields, schema);
  if (!list || !fields) return undefined;
  const counting = fields.filter((_, nth) => !schema.fields[nth].isIncidental);
  const telling = counting.length > 0 ? counting : fields;
  if (telling.filter((field) => !('unplaced' in field)).length * 2 <= telling.length) return undefined;
  return { ...wrapper, fields: [{ ...list, name: 'items', fields }] };
}
