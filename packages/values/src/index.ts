export { amountIn, amountsIn, hasCurrency } from './amount.js';
export { type Column, type ColumnOptions, type ColumnType, columnOf, type Money, type Typed } from './column.js';
export { daysOf } from './date.js';
export { ValuesError, type ValuesErrorCode } from './errors.js';
export { compatible, fold, isSelfContained } from './fold.js';
export { localeOf } from './locale.js';
export { likenessTo, type Profile, profileOf } from './profile.js';
export { sameValue, valueKey } from './same-value.js';
