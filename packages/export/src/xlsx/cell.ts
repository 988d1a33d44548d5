import type { TypedValue } from '@ternary/wrapper';
import { textOf } from '../flat.js';
import { withoutFormula } from '../formula.js';
import { DAY_MS, type MomentKind, momentOf } from '../moment.js';
import { type ExportField, valueTypeOf } from '../table.js';
import type { Style } from './styles.js';

/** Excel keeps 15 digits, and shows the rest as zeros. */
const MAX_EXACT_NUMBER = 10 ** 15;
/** The serial number of 1 January 1970. */
const UNIX_EPOCH_DAY = 25_569;
/** 1 March 1900. Excel has no dates before that year, and counts a 29 February in it that others do not. */
const FIRST_AGREED_DAY = 61;
const DATE_WIDTHS: Record<MomentKind, number> = { month: 7, day: 10, local: 19, instant: 23 };
/** What a format adds to a number at most: separators, cents or a percent sign. */
const FORMAT_WIDTH = 5;
/** Wider than any column is made. */
const MEASURED_CHARACTERS = 100;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\uff01-\uff60]/gu;

export interface Cell {
  readonly value: string | number | boolean;
  readonly style: Style;
  /** In characters, as shown. */
  readonly width: number;
}

export function textCell(text: string): Cell {
  const start = text.slice(0, MEASURED_CHARACTERS);
  const width = start.length + (start.match(WIDE)?.length ?? 0);
  return { value: text, style: withoutFormula(text) === text ? 'plain' : 'quoted', width };
}

/** A list of records has a sheet of its own, and leaves its length here. */
export function cellOf(value: TypedValue, field?: ExportField): Cell {
  if (field?.type === 'records' && Array.isArray(value)) return cellOf(value.length);
  const type = field && valueTypeOf(field);
  if (typeof value === 'boolean') return { value, style: 'plain', width: 'FALSE'.length };
  if (typeof value === 'number' && Math.abs(value) < MAX_EXACT_NUMBER) {
    const style = type === 'money' || type === 'percent' ? type : 'plain';
    return { value, style, width: String(value).length + (style === 'plain' ? 0 : FORMAT_WIDTH) };
  }
  const moment = type === 'date' ? momentOf(value) : undefined;
  const day = moment ? moment.ms / DAY_MS + UNIX_EPOCH_DAY : 0;
  if (moment && day >= FIRST_AGREED_DAY) return { value: day, style: moment.kind, width: DATE_WIDTHS[moment.kind] };
  return textCell(textOf(value));
}
