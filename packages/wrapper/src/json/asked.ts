// Fields that are asked for by name, among columns that have names of their own.
import { fieldNamed, type Schema, type SchemaField } from '@ternary/schemas';
import { wordsOf } from '@ternary/tokenizer';
import { stockOf } from '@ternary/values';
import { type Field, isPlaced, type Layout } from '../format.js';
import type { Result } from '../result.js';
import { rowListOf } from '../rows.js';
import type { ParsedPage } from '../view/parsed-page.js';
import { landmarksOf, layoutOfJson } from './discover.js';
import { readJson } from './read.js';

/** The key of an object that stands for the whole of it, as `amount` does in `price`. */
const PRINCIPAL = /^(name|title|value|amount|rendered|text|url|src|href|rate|average)$/i;

const plain = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

interface Column {
  readonly field: Field;
  /** What it may be asked for by, the fullest first. */
  readonly names: readonly string[];
}

/** The outer ones first. */
function columnsOf(fields: readonly Field[], outer: readonly string[] = []): Column[] {
  const principal = fields.find(({ name }) => PRINCIPAL.test(name)) ?? (fields.length === 1 && fields[0]);
  const own = fields.flatMap((field) => {
    const standsFor = field === principal && outer.length > 0 ? outer.join('_') : [];
    const alone = field === principal && outer.length > 0 ? [] : field.name;
    return 'fields' in field
      ? []
      : { field, names: [...new Set([[...outer, field.name].join('_'), standsFor, alone].flat())] };
  });
  const groups = fields.flatMap((field) => (field.type === 'group' ? field : []));
  return [...own, ...groups.flatMap((group) => columnsOf(group.fields, [...outer, group.name]))];
}

function notFound({ name, many, isIncidental }: SchemaField): Field {
  return {
    name,
    type: many ? 'values' : 'value',
    fill: 0,
    samples: [],
    rules: [],
    unplaced: isIncidental ? 'gone' : true,
  };
}

/** For each of the schema's fields, the column of that name, or else of that kind; or a field that is not placed. */
export function columnsAsked(fields: readonly Field[], schema: Schema): Field[] {
  const free = new Set(columnsOf(fields));
  const take = (fits: (column: Column) => boolean) => {
    const column = [...free].find(fits);
    return column && free.delete(column) ? column.field : undefined;
  };
  const byName = schema.fields.map(({ name, hints = [] }) =>
    take(({ names }) => names.some((own) => [name, ...hints].map(plain).includes(plain(own)))),
  );
  const isOfKind = ({ field, names }: Column, kind: string) =>
    (names.length === 1 && 'kind' in field && field.kind === kind) ||
    names.some((name) => fieldNamed(name).kind === kind);
  return schema.fields.map((asked, nth) => {
    const { name, kind } = asked;
    // That `sold_out` is true does not say "in stock".
    const isLike = (column: Column) =>
      isOfKind(column, kind as string) && stockOf(wordsOf(column.field.name).join(' ')) !== 'OutOfStock';
    const field = byName[nth] ?? (kind && take(isLike));
    if (!field) return notFound(asked);
    if (asked.valueType !== 'stock' || !('samples' in field)) return { ...field, name };
    const { isTypeStated, ...unstated } = field;
    return { ...unstated, name, valueType: 'stock' };
  });
}

/** Undefined unless each of the documents is about one thing. */
export function layoutAsked(pages: readonly ParsedPage[], schema: Schema): Layout | undefined {
  const all = layoutOfJson(pages);
  if (!all || rowListOf(all.fields)) return undefined;
  const fields = columnsAsked(all.fields, schema);
  return { fields, template: { pages: pages.length, landmarks: landmarksOf(fields) } };
}

/** A document that no layout knows, by a schema; or why it is not of that kind. */
export function readJsonAlone(schema: Schema, page: ParsedPage): Omit<Result, 'source'> | string {
  const layout = layoutAsked([page], schema);
  if (!layout) return 'The JSON is a list of records, and not about one thing.';
  const lacking = schema.fields.filter(({ isIncidental }, nth) => !isIncidental && !isPlaced(layout.fields[nth]));
  if (lacking.some(({ isRequired }) => isRequired) || 2 * lacking.length > schema.fields.length)
    return `The JSON has no key for ${lacking.map(({ name }) => name).join(', ')}.`;
  return readJson(layout, layout, 1, page);
}
