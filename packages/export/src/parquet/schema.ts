// Fields as Parquet types: https://parquet.apache.org/docs/file-format/types/logicaltypes/
import type { TypedValue } from '@ternary/wrapper';
import type { ParquetWriter } from 'hyparquet-writer';
import { textOf } from '../flat.js';
import { DAY_MS, type MomentKind, momentOf } from '../moment.js';
import { type ExportField, itemsOf, valueIn, valueTypeOf } from '../table.js';

type Element = ConstructorParameters<typeof ParquetWriter>[0]['schema'][number];

/** A value that stayed text in a typed column. Its path counts items from 0, as in `reviews[2].stars`. */
export interface Misfit {
  readonly field: string;
  readonly text: string;
}

/** A type, and how a value becomes one of it. */
export interface Node {
  /** Depth first, as the file lists them. */
  readonly elements: Element[];
  convert(value: TypedValue, path: string, misfits: Misfit[]): unknown;
}

const OPTIONAL = { repetition_type: 'OPTIONAL' } as const;

/** `fit` gives undefined for a value of another type. */
function leaf(element: Element, fit: (value: TypedValue) => unknown): Node {
  return {
    elements: [{ ...OPTIONAL, ...element }],
    convert(value, field, misfits) {
      const fitted = value === null ? null : fit(value);
      if (fitted === undefined) misfits.push({ field, text: textOf(value) });
      return fitted ?? null;
    },
  };
}

function text(name: string): Node {
  return leaf({ name, type: 'BYTE_ARRAY', converted_type: 'UTF8', logical_type: { type: 'STRING' } }, textOf);
}

/** A column of whole numbers is a double too, since a fraction may come after its type is fixed. */
function number(name: string): Node {
  return leaf({ name, type: 'DOUBLE' }, (value) => (typeof value === 'number' ? value : undefined));
}

function struct(name: string, members: readonly Node[]): Node {
  const names = members.map(({ elements }) => elements[0].name);
  return {
    elements: [{ ...OPTIONAL, name, num_children: members.length }, ...members.flatMap(({ elements }) => elements)],
    convert(value, field, misfits) {
      if (value === null) return null;
      if (typeof value !== 'object') {
        misfits.push({ field, text: textOf(value) });
        return null;
      }
      return Object.fromEntries(
        names.map((key, at) => [key, members[at].convert(valueIn(value, key), `${field}.${key}`, misfits)]),
      );
    },
  };
}

function list(name: string, item: Node): Node {
  return {
    elements: [
      { ...OPTIONAL, name, num_children: 1, converted_type: 'LIST', logical_type: { type: 'LIST' } },
      { name: 'list', num_children: 1, repetition_type: 'REPEATED' },
      ...item.elements,
    ],
    convert: (value, path, misfits) =>
      value === null ? null : itemsOf(value).map((each, at) => item.convert(each, `${path}[${at}]`, misfits)),
  };
}

/** Which dates each kind of column holds, the narrowest first. Parquet has no type for months, so they stay text. */
const DATE_COLUMNS: readonly (readonly MomentKind[])[] = [['day'], ['local', 'day'], ['instant'], ['month']];

function date(name: string, sample: readonly TypedValue[]): Node {
  const kinds = sample.flatMap((value) => momentOf(value)?.kind ?? []);
  const counts = DATE_COLUMNS.map((held) => kinds.filter((kind) => held.includes(kind)).length);
  const held = DATE_COLUMNS[counts.indexOf(Math.max(...counts))];
  const [kind] = held;
  if (kind === 'month') return text(name);
  const element: Element =
    kind === 'day'
      ? { name, type: 'INT32', converted_type: 'DATE', logical_type: { type: 'DATE' } }
      : {
          name,
          type: 'INT64',
          logical_type: { type: 'TIMESTAMP', unit: 'MILLIS', isAdjustedToUTC: kind === 'instant' },
        };
  return leaf(element, (value) => {
    const moment = momentOf(value);
    if (!moment || !held.includes(moment.kind)) return undefined;
    return kind === 'day' ? moment.ms / DAY_MS : BigInt(moment.ms);
  });
}

/** `sample` holds the field's first values, which choose among the types of dates. */
export function nodeOf(name: string, field: ExportField, sample: readonly TypedValue[]): Node {
  if (field.type === 'values' || field.type === 'records') {
    const item: ExportField = 'fields' in field ? { ...field, type: 'group' } : { ...field, type: 'value' };
    return list(name, nodeOf('element', item, sample.flatMap(itemsOf)));
  }
  if ('fields' in field) {
    // Parquet has no struct without members.
    if (field.fields.length === 0) return text(name);
    const sampleOf = (inner: ExportField) => sample.map((values) => valueIn(values, inner.name));
    return struct(
      name,
      field.fields.map((inner) => nodeOf(inner.name, inner, sampleOf(inner))),
    );
  }
  switch (valueTypeOf(field)) {
    case 'number':
    case 'percent':
      return number(name);
    case 'money':
      return struct(name, [number('amount'), text('currency')]);
    case 'measure':
      return struct(name, [number('amount'), text('unit')]);
    case 'boolean':
      return leaf({ name, type: 'BOOLEAN' }, (value) => (typeof value === 'boolean' ? value : undefined));
    case 'date':
      return date(name, sample);
    default:
      return text(name);
  }
}
