// What follows a field's name when it asks for amounts or dates: `<20`, `10..50`, `>=1 kg`.
import type { Quantity } from '../document.js';

export interface Bound {
  readonly value: number | string;
  /** If it was written with one: the unit that `value` has been brought to. */
  readonly unit?: string;
  readonly isIncluded: boolean;
}

export interface Range {
  readonly low?: Bound;
  readonly high?: Bound;
}

/** The quantity that a text is, if the field has any like it. */
export type QuantityReader = (text: string) => Quantity | undefined;

export const RELATION: string = '(?:<=|=<|>=|=>|[<>≤≥=])';
const DATE = /^\d{4}-\d\d(?:-\d\d(?:T[\d:]+)?)?$/;
const NUMBER = /^\p{Sc}?-?(?:\d+,\d\d?|\d+(?:,\d{3})*(?:\.\d+)?|\.\d+) ?[\p{Sc}%]?$/u;
const COMPARISON = new RegExp(`^(${RELATION})\\s*(.+)$`, 'u');

function boundOf(operand: string, isIncluded: boolean, quantityOf: QuantityReader): Bound | undefined {
  if (DATE.test(operand)) return { value: operand, isIncluded };
  if (NUMBER.test(operand))
    return { value: Number(operand.replace(/,(?!\d{3})/, '.').replace(/[^\d.-]/g, '')), isIncluded };
  const quantity = quantityOf(operand);
  return quantity && { value: quantity.amount, unit: quantity.unit, isIncluded };
}

/** Either end may be open, and they may come in either order. In `1..2kg`, the unit is that of both. */
function intervalOf(from: string, to: string, quantityOf: QuantityReader): Range | undefined {
  const high = boundOf(to, true, quantityOf);
  const unit = high?.unit !== undefined && NUMBER.test(from) ? to.replace(/^[\d.,-]+/, '') : '';
  const low = boundOf(from + unit, true, quantityOf);
  if ((from && !low) || (to && !high) || !(low ?? high)) return undefined;
  if (!low || !high) return { low, high };
  if (low.unit !== high.unit) return undefined;
  const isReversed = typeof low.value === typeof high.value && low.value > high.value;
  // `2024-06..2024` runs to the end of that year.
  const isWithin = typeof high.value === 'string' && String(low.value).startsWith(high.value);
  return isReversed && !isWithin ? { low: high, high: low } : { low, high };
}

/** Of a comparison, or of an interval with two dots. */
export function rangeOf(text: string, quantityOf: QuantityReader): Range | undefined {
  const ends = text.split('..');
  if (ends.length === 2) return ends[1].startsWith('.') ? undefined : intervalOf(ends[0], ends[1], quantityOf);
  const [, relation = '', operand] = COMPARISON.exec(text) ?? [];
  const bound = relation ? boundOf(operand, /[=≤≥]/.test(relation), quantityOf) : undefined;
  return bound && { low: /[<≤]/.test(relation) ? undefined : bound, high: /[>≥]/.test(relation) ? undefined : bound };
}

/** Of `10-50` and `50+`, which may as well be a size or a part number. */
export function dashedRangeOf(text: string, quantityOf: QuantityReader): Range | undefined {
  const [, from, to = ''] = /^([^-–]+?)(?:(?:[-–]| to )([^-–]+)|\+)$/.exec(text) ?? [];
  return from === undefined ? undefined : intervalOf(from, to, quantityOf);
}

/** Whether it can only be meant as a range, unlike `<div>` or `wait...`. */
export function looksLikeRange(text: string): boolean {
  return /^(?:=?[<>≤≥](?!\p{L}.*>$)|\p{Sc}?[\d.,-]*\d\p{L}{0,3}\.\.|\.\.+\p{Sc}?\d)/u.test(text);
}

/** The range that a faulty one was most likely meant to be, as one text for each filter. */
export function mendedRangeOf(text: string): string[] {
  const comparisons = [...text.matchAll(/([<>≤≥]=?)[^\d<>≤≥]*?(\d{4}(?:-\d\d){1,2}|-?\d+(?:[.,]\d+)?)/gu)];
  if (comparisons.length > 0) return comparisons.map(([, relation, operand]) => relation + operand);
  const [from, to] = text.match(/\d{4}(?:-\d\d){1,2}|\d+(?:[.,]\d+)?/g) ?? [];
  return to === undefined ? [] : [`${from}..${to}`];
}
