// Where the pages list many things and none is about one, the fields that are asked for are columns of their list.
import { fieldNamed, type Schema, type SchemaField } from '@ternary/schemas';
import { type Field, rowListOf, type ValueField, type Wrapper } from '@ternary/wrapper';

const plain = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function columnFor(asked: SchemaField, columns: readonly Field[]): Field | undefined {
  const names = [asked.name, ...(asked.hints ?? [])].map(plain);
  const kindOf = (column: Field) => ('kind' in column && column.kind) || fieldNamed(column.name).kind;
  return (
    columns.find(({ name }) => names.includes(plain(name))) ??
    columns.find((column) => asked.kind !== undefined && kindOf(column) === asked.kind)
  );
}

function notFound({ name, isIncidental }: SchemaField): ValueField {
  return { name, type: 'value', fill: 0, samples: [], rules: [], unplaced: isIncidental ? 'gone' : true };
}

/**
 * A wrapper that was learnt unasked, with only its list, and in that just the schema's fields. Undefined unless it has
 * most of those that count.
 */
export function askedList(wrapper: Wrapper, schema: Schema): Wrapper | undefined {
  const list = rowListOf(wrapper.fields);
  if (!list) return undefined;
  let free = list.fields.filter((field) => !('fields' in field));
  const columns = schema.fields.map((asked) => {
    const column = columnFor(asked, free);
    free = free.filter((each) => each !== column);
    return column && { ...column, name: asked.name };
  });
  const counting = columns.filter((_, nth) => !schema.fields[nth].isIncidental);
  const telling = counting.length > 0 ? counting : columns;
  if (telling.filter(Boolean).length * 2 <= telling.length) return undefined;
  const fields = columns.map((column, nth) => column ?? notFound(schema.fields[nth]));
  return { ...wrapper, fields: [{ ...list, name: 'items', fields }] };
}
