// Which rows are wanted: `price<50`, `title~kettle`, `badge=`.
import type { SkimmedRecord } from '@ternary/store';
import { type Measure, measureOf } from '@ternary/values';
import type { TypedValue, Value } from '@ternary/wrapper';
import { OperationError } from '../operations/errors.js';
import { compareSizes, type PageOfCell, type Scale, TEXT_KIND } from './scale.js';
import { cellOf, noColumnError, type Sheet, type SheetColumn, textsIn } from './sheet.js';

export const FILTERS = 'a column, one of ~ (has), !~, =, !=, <, <=, > and >=, and a value; `price=` finds empty cells';

const SIGN = /^\s*(!~|!=|<=|>=|[~=<>])\s*(.*?)\s*$/s;
const PLAIN_NUMBER = /^-?(\d+(\.\d+)?|\d+,\d\d?|\.\d+)$/;
const ISO_DATE = /^\d{4}(-\d\d(-\d\d)?)?$/;
const MEETS: Readonly<Record<string, (order: number) => boolean>> = {
  '=': (order) => order === 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

export interface Filter {
  readonly column: SheetColumn;
  readonly sign: string;
  readonly value: string;
}

export type RowTest = (record: SkimmedRecord, nth: number) => boolean;

/** A name may hold a sign itself, so the longest that fits is taken. */
export function parseFilter(sheet: Sheet, text: string): Filter {
  const [column] = sheet.columns
    .filter(({ name }) => text.startsWith(name) && SIGN.test(text.slice(name.length)))
    .sort((a, b) => b.name.length - a.name.length);
  if (!column) {
    const [, name] = /^(.+?)\s*!?[~=<>]/s.exec(text) ?? [];
    throw name
      ? noColumnError(sheet, name, 'where')
      : new OperationError('invalid-request', `"${text}" is no filter. Give ${FILTERS}.`, 'where');
  }
  const [, sign, value] = SIGN.exec(text.slice(column.name.length)) as RegExpExecArray;
  return { column, sign, value };
}

/** Without case and accents. */
const plain = (text: string) =>
  (/^[ -~]*$/.test(text) ? text : text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '')).toLowerCase();

/** Whether the texts have each of the words, anywhere. */
export function hasWords(query: string): (texts: readonly string[]) => boolean {
  const words = plain(query).split(/\s+/).filter(Boolean);
  return (texts) => {
    const all = plain(texts.join(' '));
    return words.every((word) => all.includes(word));
  };
}

/** What the user typed, as a value of the column. It may be written as the site does, or plainly. */
function boundOf(text: string, scale: Scale, samples: readonly TypedValue[], page: PageOfCell): TypedValue {
  if (scale.type === 'date' && ISO_DATE.test(text)) return text;
  if (scale.type === 'measure' && !PLAIN_NUMBER.test(text)) return measureOf(text, { lang: 'en' }) ?? text;
  if (!PLAIN_NUMBER.test(text) || scale.type === 'text') return scale.valuesOf(text, page)[0] ?? text;
  const amount = Number(text.replace(',', '.'));
  if (scale.type === 'percent') return scale.valuesOf(`${text}%`, page)[0];
  if (scale.type !== 'measure') return scale.type === 'date' ? text : amount;
  const units = [...new Set(samples.flatMap((sample) => (sample as Measure).unit ?? []))];
  if (units.length === 1) return { amount, unit: units[0] };
  const message = `${scale.column.name} is in ${units.join(' and ')}. Give a unit, as in ${text} ${units[0]}.`;
  throw new OperationError('invalid-request', message, 'where');
}

/** Gives how a value stands to the bound: below 0 if it is less, and NaN if they cannot be compared. */
function orderBeside({ sign, value: text }: Filter, scale: Scale) {
  const samples = scale.samples.flatMap((sample) => scale.valuesOf(sample.cell, sample));
  const bound = boundOf(text, scale, samples, scale.samples[0] ?? { source: '', lang: undefined });
  // A day, a month or a year is all of its time.
  if (scale.type === 'date' && typeof bound === 'string' && ISO_DATE.test(bound))
    return (value: TypedValue) =>
      scale.rankOf(value).kind === TEXT_KIND ? Number.NaN : compareSizes(String(value).slice(0, bound.length), bound);
  const limit = scale.rankOf(bound);
  const example = samples.some((sample) => scale.rankOf(sample).kind !== TEXT_KIND)
    ? scale.samples.flatMap(({ cell }) => (scale.column.field.type === 'records' ? '2' : textsIn(cell)))[0]
    : undefined;
  if (limit.kind === TEXT_KIND && example !== undefined && /[<>]/.test(sign)) {
    const message = `${scale.column.name} cannot be compared with "${text}". Give a value such as ${example}.`;
    throw new OperationError('invalid-request', message, 'where');
  }
  return (value: TypedValue) => {
    const { kind, size } = scale.rankOf(value);
    return kind === limit.kind ? compareSizes(size, limit.size) : Number.NaN;
  };
}

/** A cell with several values passes if one of them does. */
export function testOf(filter: Filter, sheet: Sheet, scale: Scale): RowTest {
  const { column, sign, value } = filter;
  const [isDenied, own] = [sign.startsWith('!'), sign.replace('!', '')];
  const sought = plain(value);
  let passes: (cell: Value, page: PageOfCell) => boolean;
  if (own === '~') passes = (cell) => textsIn(cell).some((text) => plain(text).includes(sought));
  else if (own === '=' && value === '') passes = (cell) => textsIn(cell).every((text) => text === '');
  else {
    const order = orderBeside(filter, scale);
    passes = (cell, page) =>
      (own === '=' && textsIn(cell).some((text) => plain(text) === sought)) ||
      scale.valuesOf(cell, page).some((each) => MEETS[own](order(each)));
  }
  return (record, nth) => passes(cellOf(sheet, column, record.data, nth), record) !== isDenied;
}
