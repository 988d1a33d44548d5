// A typed value as a search compares it, in the index and in a watch's query.
import type { FieldValue } from '@ternary/search';
import { amountAs, type Measure, type Money } from '@ternary/values';
import type { TypedValue } from '@ternary/wrapper';
import { inCommonUnit } from './measures.js';

export interface ColumnTraits {
  /** False says that a text such as `2024-117` is no date. */
  readonly isDate?: boolean;
  /** The unit in which a range that has none compares measures. Default: each one's own. */
  readonly unit?: string;
}

export function fieldValueOf(text: string, typed?: TypedValue, { isDate = true, unit }: ColumnTraits = {}): FieldValue {
  if (typeof typed === 'number') return { text, value: typed };
  if (typeof typed === 'string') return isDate && /^\d{4}-/.test(typed) ? { text, value: typed } : text;
  if (typeof typed !== 'object' || typed === null || !('amount' in typed)) return text;
  if (!('unit' in typed)) return { text, value: (typed as Money).amount };
  const measure = typed as Measure;
  const value = unit === undefined ? measure.amount : amountAs(measure, unit);
  return value === undefined ? text : { text, value, quantity: inCommonUnit(measure) };
}
