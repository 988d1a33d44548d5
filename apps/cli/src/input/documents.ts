// A line of `ternary index` as a search document.
import { quantityOf } from '@ternary/pipeline/internal';
import type { FieldValue, SearchDocument } from '@ternary/search';
import { textAt } from './json-lines.js';

/** Deeper than any record, and shallow enough for the stack. */
const MAX_NESTING = 16;

/** As a spreadsheet or `extract` writes them. `1.234 €` is left as text, since it may be a thousand times more. */
const NUMBER = /^(-?\d{1,15}(?:\.\d+)?)$|^\p{Sc}? ?(-?\d{1,15}(?:[.,]\d\d?)?)\s?\p{Sc}?$/u;
const SPACED_DATE = /^\d{4}-\d\d-\d\d \d\d:\d\d\S*$/;

function fieldValueOf(value: string | number | boolean): FieldValue {
  if (typeof value !== 'string') return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
  const [, plain, amount] = NUMBER.exec(value) ?? [];
  if (plain ?? amount) return { text: value, value: Number((plain ?? amount).replace(',', '.')) };
  const quantity = /^\d/.test(value) ? quantityOf(value) : undefined;
  if (quantity) return { text: value, value: quantity.amount, quantity };
  return SPACED_DATE.test(value) ? { text: value, value: value.replace(' ', 'T') } : value;
}

function addFields(fields: Map<string, FieldValue[]>, path: string, value: unknown, depth: number): void {
  if (value === null || depth > MAX_NESTING) return;
  if (typeof value !== 'object') {
    const values = fields.get(path) ?? [];
    fields.set(path, values);
    values.push(fieldValueOf(value as string | number | boolean));
    return;
  }
  for (const [key, inner] of Object.entries(value))
    addFields(fields, Array.isArray(value) ? path : `${path}.${key}`, inner, depth + 1);
}

/** Other keys become fields, with nested ones named as in `author.name`. Undefined if it has no id. */
export function documentOf(
  object: Record<string, unknown>,
  defaultLang: string | undefined,
): SearchDocument | undefined {
  const [id, title, text, url, lang] = [
    ['_id', 'id', 'url'],
    ['title'],
    ['text', 'body', 'contents'],
    ['url'],
    ['lang'],
  ].map((names) => textAt(object, ...names));
  if (!id?.text) return undefined;
  const used = [id, title, text, url, lang].map((each) => each?.key);
  const fields = new Map<string, FieldValue[]>();
  for (const [key, value] of Object.entries(object)) if (!used.includes(key)) addFields(fields, key, value, 0);
  const site = url && !fields.has('site') && URL.canParse(url.text) ? new URL(url.text).host : '';
  return {
    id: id.text,
    title: title?.text,
    text: text?.text,
    url: url?.text,
    lang: lang?.text ?? defaultLang,
    fields: fields.size > 0 ? Object.fromEntries(fields) : undefined,
    tags: site ? { site } : undefined,
  };
}
