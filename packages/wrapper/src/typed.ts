import { type Column, type ColumnOptions, type ColumnType, type Measure, type Money, priceOf } from '@ternary/values';
import { namedFields } from './field-names.js';
import type { Field, Wrapper } from './format.js';
import { readerFor, statedValueOf } from './meaning.js';
import type { Data, Result, Value, Warning } from './result.js';
import { assertWrapper } from './wrapper-file.js';

export type TypedValue =
  string | number | boolean | null | Money | Measure | TypedValue[] | { [field: string]: TypedValue };

export type TypedData = Record<string, TypedValue>;

export interface TypedResult<Fields = TypedData> extends Result<Fields> {}

export interface Typing<Fields = TypedData> {
  readonly results: TypedResult<Fields>[];
  /** The type of each of the wrapper's fields that holds values, at any depth. */
  readonly types: ReadonlyMap<Field, ColumnType>;
  /** Types a later result as the batch decided, so that a stream need not be held in memory. */
  typeNext(result: Result): TypedResult<Fields>;
}

export type TypingOptions = Pick<ColumnOptions, 'locale' | 'lang'>;

/** The recursion here and below follows the wrapper's fields, whose depth the wrapper format bounds. */
function decide(fields: readonly Field[], records: readonly Data[], hints: TypingOptions): [Field, Column][] {
  return fields.flatMap((field): [Field, Column][] => {
    const values = records.flatMap((record) => record[field.name] ?? []);
    if ('fields' in field) return decide(field.fields, values as Data[], hints);
    return [[field, readerFor(field, values as string[], hints)]];
  });
}

/** A record's `currency` says which one is meant where its price names none, or has a sign that several share. */
function inCurrency(money: Money, text: string, code: Value | undefined): Money {
  if (typeof code !== 'string' || !/^[A-Z]{3}$/.test(code) || code === money.currency) return money;
  const sign = priceOf(text)?.currency?.replace(/\.$/, '');
  const format = new Intl.NumberFormat('en', { style: 'currency', currency: code, currencyDisplay: 'narrowSymbol' });
  return !sign || format.format(0).includes(sign) ? { ...money, currency: code } : money;
}

function typeResult(wrapper: Wrapper, columns: ReadonlyMap<Field, Pick<Column, 'read'>>, result: Result): TypedResult {
  // One warning of a kind for each field, however long its list.
  const warnings = new Map<string, Warning>();
  const currency = wrapper.fields.find((field) => 'kind' in field && field.kind === 'currency');

  function typeValue(field: Field, value: Value, path: string): TypedValue {
    if (value === null) return null;
    if (Array.isArray(value)) return value.map((item) => typeValue(field, item, path));
    if (typeof value !== 'string') return 'fields' in field ? typeData(field.fields, value, `${path}.`) : value;
    const { value: typed, warning } = columns.get(field)?.read(value) ?? { value };
    const key = `${warning?.code} ${path}`;
    if (warning && !warnings.has(key)) warnings.set(key, { field: path, ...warning });
    const isMoney = typeof typed === 'object' && 'currency' in typed;
    return isMoney && currency ? inCurrency(typed, value, result.data[currency.name]) : typed;
  }

  function typeData(fields: readonly Field[], data: Data, prefix: string): Record<string, TypedValue> {
    const present = fields.filter(({ name }) => Object.hasOwn(data, name));
    const typed = present.map((field) => [field.name, typeValue(field, data[field.name], prefix + field.name)]);
    return { ...data, ...Object.fromEntries(typed) };
  }

  const data = typeData(wrapper.fields, result.data, '');
  return { ...result, data, warnings: [...result.warnings, ...warnings.values()] };
}

/**
 * Turns the texts of a wrapper's results into values of their fields' types. The results and the wrapper's samples
 * settle how those are written, and the type of a field that has none. A value that stays text adds a warning, and
 * leaves `status` alone. `Fields` is the type that `ternary types --typed` wrote for this wrapper.
 */
export function typeResults<Fields = TypedData>(
  wrapper: Wrapper,
  results: readonly Result[],
  hints: TypingOptions = {},
): Typing<NoInfer<Fields>> {
  assertWrapper(wrapper);
  const pages = results.map(({ data }) => data);
  const columns = new Map(decide(wrapper.fields, pages, hints));
  const typeNext = (result: Result) => typeResult(wrapper, columns, result) as TypedResult<Fields>;
  const types = new Map([...columns].map(([field, { type }]) => [field, type]));
  return { results: results.map(typeNext), types, typeNext };
}

/** Gives the values whose type JSON states that type, and leaves all others as text. Undefined if the wrapper has none. */
export function statedTypingOf(wrapper: Wrapper): Omit<Typing, 'results'> | undefined {
  const stated = namedFields(wrapper.fields).flatMap(({ field }) =>
    'samples' in field && field.isTypeStated ? field : [],
  );
  if (stated.length === 0) return undefined;
  const columns = new Map(stated.map((field) => [field, { read: (text: string) => statedValueOf(field, text) }]));
  const types = new Map(stated.map((field) => [field, field.valueType ?? 'text']));
  return { types, typeNext: (result) => typeResult(wrapper, columns, result) };
}
