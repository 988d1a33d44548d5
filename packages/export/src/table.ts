// What is exported: tables of results, described by their fields.
import type { ColumnType } from '@ternary/values';
import type { TypedResult, TypedValue } from '@ternary/wrapper';

/** As much of a field as a file needs. A wrapper's fields will do for results that are text; `typedFields` gives those of typed ones. */
export type ExportField =
  | { readonly name: string; readonly type: 'value' | 'values'; readonly valueType?: ColumnType }
  | {
      readonly name: string;
      readonly type: 'records' | 'group';
      readonly rows?: boolean;
      readonly fields: readonly ExportField[];
    };

/** A result, typed or not. Where tables share an output it names its table, or null when it is unmatched. */
export type Row = TypedResult & { readonly table?: string | null };

/** The fields of the rows to come. */
export interface Shape {
  readonly fields: readonly ExportField[];
  /** Set when the rows carry it, to tell their tables apart. */
  readonly table?: string;
  /** Names the sheet of a table that has no `table`. */
  readonly name?: string;
  /** Whether some rows were kept from an earlier run. Formats with columns then end in `last_seen`. */
  readonly hasKept?: boolean;
}

/** The values of a page, of a group or of one record of a list. */
export type Values = Readonly<Record<string, TypedValue>>;

/** Null for a missing field, also one named like a member of `Object`. */
export function valueIn(values: TypedValue | undefined, name: string): TypedValue {
  return values && typeof values === 'object' && Object.hasOwn(values, name) ? (values as Values)[name] : null;
}

/** The type that a field's values have in the rows. A wrapper's own field has one too, but its results are text until they are typed. */
export function valueTypeOf(field: ExportField): ColumnType | undefined {
  return 'fields' in field || 'rules' in field ? undefined : field.valueType;
}

/** What stands beside `amount` in a field's values, if they are amounts of something. */
export function unitKeyOf(field: ExportField): 'currency' | 'unit' | undefined {
  const type = valueTypeOf(field);
  return type === 'money' ? 'currency' : type === 'measure' ? 'unit' : undefined;
}

export function itemsOf(value: TypedValue): TypedValue[] {
  return Array.isArray(value) ? value : [];
}

/** A copy of the fields, with the `types` that `typeResults` decided. */
export function typedFields(
  fields: readonly ExportField[],
  types: ReadonlyMap<ExportField, ColumnType>,
): ExportField[] {
  return fields.map((field) =>
    'fields' in field
      ? { ...field, fields: typedFields(field.fields, types) }
      : { name: field.name, type: field.type, valueType: types.get(field) },
  );
}
