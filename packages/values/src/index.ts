export { type Amount, type AmountHints, amountIn, amountsIn, type Money } from './amount.js';
export {
  COLUMN_TYPES,
  type Column,
  type ColumnOptions,
  type ColumnType,
  columnOf,
  type Notation,
  type Typed,
} from './column.js';
export { hasCurrency, mayBeOneCurrency } from './currency.js';
export { DATE_ORDERS, daysOf } from './date.js';
export { ValuesError, type ValuesErrorCode } from './errors.js';
export { compatible, fold, isSelfContained } from './fold.js';
export { type Hints, localeOf } from './locale.js';
export { amountAs, type Measure, measureOf } from './measure.js';
export { isPriceWord, priceOf, pricesIn } from './price.js';
export { likenessTo, type Profile, profileOf } from './profile.js';
export { sameValue, valueKey } from './same-value.js';
export { type Stock, stockOf } from './stock.js';
