// A table's rows as flat cells, whether they are its pages or the records of their lists.
import { hash } from 'node:crypto';
import { nameColumnOf } from '@ternary/matching';
import { schemaOfNames } from '@ternary/schemas';
import { type Money, type Stock, stockOf } from '@ternary/values';
import {
  columnsAsked,
  type Data,
  type Field,
  type Result,
  rowListOf,
  type TypedValue,
  typeResults,
  type Value,
  type Wrapper,
} from '@ternary/wrapper';

/** `value` is what `--typed` makes of the text, unless that is the text again. */
export interface Cell {
  readonly text: string | null;
  readonly value?: TypedValue;
}

/** By column. That of a group is named `maker.name`. */
export type Cells = Readonly<Record<string, Cell | undefined>>;

/** The columns that say what a row is and what it costs. */
export type Roles = Partial<
  Record<'name' | 'price' | 'currency' | 'availability' | 'url' | 'gtin' | 'sku' | 'id', string>
>;

/** A longer text is kept as its start and a digest, which is enough to tell that it has changed. */
const MAX_TEXT_LENGTH = 400;
const TO_ORDER = /(?:pre|back)[ -]?order|vorbestell|précommande|preventa|preordine/i;

export const rowFieldsOf = ({ fields }: Wrapper): readonly Field[] => rowListOf(fields)?.fields ?? fields;

export function columnsIn(fields: readonly Field[], prefix = ''): [path: string, field: Field][] {
  return fields.flatMap((field): [string, Field][] =>
    field.type === 'group' ? columnsIn(field.fields, `${prefix}${field.name}.`) : [[prefix + field.name, field]],
  );
}

export function rolesOf(wrapper: Wrapper): Roles {
  const columns = columnsIn(rowFieldsOf(wrapper)).flatMap(([path, field]) =>
    field.type === 'value' ? { path, field } : [],
  );
  const names = ['name', 'price', 'currency', 'availability', 'url', 'gtin', 'sku'] as const;
  const asked = columnsAsked(rowFieldsOf(wrapper), schemaOfNames([...names]));
  const pathOf = (found: Field) =>
    columns.find(({ field }) => 'samples' in found && field.samples === found.samples)?.path;
  const named: Roles = Object.fromEntries(names.map((name, nth) => [name, pathOf(asked[nth])]));
  const first = (test: (field: (typeof columns)[number]['field']) => boolean) =>
    columns.find(({ field }) => test(field))?.path;
  const texts = columns.filter(({ field }) => (field.valueType ?? 'text') === 'text' && !field.rules[0]?.attribute);
  const samples = Array.from({ length: Math.max(0, ...texts.map(({ field }) => field.samples.length)) }, (_, nth) =>
    Object.fromEntries(texts.map(({ path, field }) => [path, field.samples[nth]])),
  );
  return {
    ...named,
    name: named.name ?? nameColumnOf(samples) ?? texts[0]?.path,
    price: named.price ?? first(({ valueType, rules, kind }) => valueType === 'money' && !rules[0]?.struck && !kind),
    availability: first(({ valueType }) => valueType === 'stock') ?? named.availability,
    url: named.url ?? first(({ rules }) => rules[0]?.attribute === 'href'),
    id: first(({ name }) => /^(_?id|uuid|guid|key)$/i.test(name)),
  };
}

function textOf(value: Value | undefined): string | null {
  const isTexts = Array.isArray(value) && value.every((item) => typeof item === 'string');
  const text =
    typeof value === 'string' || !value ? value : isTexts ? value.toSorted().join('; ') : JSON.stringify(value);
  if (!text || text === '[]') return null;
  return text.length > MAX_TEXT_LENGTH && /\s/.test(text)
    ? `${text.slice(0, MAX_TEXT_LENGTH)}… (${hash('sha256', text).slice(0, 8)})`
    : text;
}

function cellsOf(
  fields: readonly Field[],
  data: Data,
  typed: Record<string, TypedValue>,
  prefix = '',
): [string, Cell][] {
  return fields.flatMap((field): [string, Cell][] => {
    const [value, read] = [data, typed].map((values) =>
      Object.hasOwn(values, field.name) ? values[field.name] : null,
    );
    if (field.type === 'group')
      return cellsOf(field.fields, (value ?? {}) as Data, (read ?? {}) as Data, `${prefix}${field.name}.`);
    const isTyped = field.type === 'value' && read !== value;
    return [[prefix + field.name, { text: textOf(value as Value), ...(isTyped && { value: read }) }]];
  });
}

/** Gives the rows of any of a table's results. The `first` of those settle how its values are written. */
export function rowReaderOf(
  wrapper: Wrapper,
  first: readonly { result: Result; lang?: string }[],
): (result: Result) => Cells[] {
  const lang = new Set(first.map((each) => each.lang)).size === 1 ? first[0].lang : undefined;
  const { typeNext } = typeResults(
    wrapper,
    first.map(({ result }) => result),
    { lang },
  );
  const list = rowListOf(wrapper.fields);
  return (result) => {
    const [plain, typed] = [result, typeNext(result)].map(
      ({ data }) => (list ? (data[list.name] ?? []) : [data]) as Data[],
    );
    return plain.map((data, nth) => Object.fromEntries(cellsOf(list?.fields ?? wrapper.fields, data, typed[nth])));
  };
}

export const cellIn = (cells: Cells, column: string | undefined): Cell | undefined =>
  column !== undefined && Object.hasOwn(cells, column) ? cells[column] : undefined;

export const textIn = (cells: Cells, column: string | undefined): string | undefined =>
  cellIn(cells, column)?.text ?? undefined;

/** A price of 0 is how shops write that they have none. */
export function priceIn(cells: Cells, roles: Roles): Money | undefined {
  const value = cellIn(cells, roles.price)?.value;
  const money = typeof value === 'number' ? { amount: value, currency: null } : (value as Money | undefined);
  if (typeof money?.amount !== 'number' || !('currency' in money) || money.amount <= 0) return undefined;
  return {
    amount: money.amount,
    currency: /^[A-Z]{3}$/.exec(textIn(cells, roles.currency) ?? '')?.[0] ?? money.currency,
  };
}

/** What can be ordered and not yet had is not in stock. */
export function stockIn(cells: Cells, roles: Roles): Stock | undefined {
  const { text, value = text } = cellIn(cells, roles.availability) ?? {};
  if (TO_ORDER.test(text ?? '')) return 'OutOfStock';
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value) > 0 ? 'InStock' : 'OutOfStock';
  return typeof value === 'string' ? stockOf(value) : undefined;
}

/** The row's own page, if it links to one, and otherwise the page that it is on. */
export function linkIn(cells: Cells, roles: Roles, source: string): string {
  return URL.parse(textIn(cells, roles.url) ?? source, URL.canParse(source) ? source : undefined)?.href ?? source;
}
