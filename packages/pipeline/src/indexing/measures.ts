// Measures as the search index compares them, whatever site and unit they come from.
import type { Quantity } from '@ternary/search';
import { amountAs, type Measure, measureOf } from '@ternary/values';

/** One for each dimension that has several units. They are stored in the index, so they never change. */
const COMMON_UNITS = ['g', 'm', 'm²', 'l', 's', 'W', 'kcal', 'Wh', 'mAh', 'Hz', 'kB', 'km/h'];

export function inCommonUnit(measure: Measure): Quantity {
  for (const unit of COMMON_UNITS) {
    const amount = amountAs(measure, unit);
    if (amount !== undefined) return { amount, unit };
  }
  return measure;
}

/** Of a text that is a measure and nothing else, such as `1.2 kg`. */
export function quantityOf(text: string): Quantity | undefined {
  const measure = measureOf(text, { lang: 'en' });
  return measure && inCommonUnit(measure);
}
