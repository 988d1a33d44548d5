// Where the pages list many things and none is about one, the fields that are asked for are columns of their list.
import type { Schema } from '@ternary/schemas';
import { columnsAsked, type Field, rowListOf, type Wrapper } from '@ternary/wrapper';

/**
 * A wrapper that was learnt unasked, with only its list, and in that just the schema's fields. Undefined unless it has
 * most of those that count. The `taught` fields, by their paths, stay after those.
 */
export function askedList(wrapper: Wrapper, schema: Schema, taught?: ReadonlySet<string>): Wrapper | undefined {
  const list = rowListOf(wrapper.fields);
  const fields = list && columnsAsked(list.fields, schema);
  if (!list || !fields) return undefined;
  const counting = fields.filter((_, nth) => !schema.fields[nth].isIncidental);
  const telling = counting.length > 0 ? counting : fields;
  if (telling.filter((field) => !('unplaced' in field)).length * 2 <= telling.length) return undefined;
  const isAsked = (column: Field) =>
    fields.some(
      (field) => field.name === column.name || ('rules' in field && 'rules' in column && field.rules === column.rules),
    );
  const columns = list.fields.filter((column) => taught?.has(`${list.name}.${column.name}`) && !isAsked(column));
  const beside = wrapper.fields.filter((field) => field !== list && field.name !== 'items' && taught?.has(field.name));
  return { ...wrapper, fields: [{ ...list, name: 'items', fields: [...fields, ...columns] }, ...beside] };
}
