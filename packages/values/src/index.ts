export { type Column, type ColumnOptions, type ColumnType, columnOf, type Money, type Typed } from './column.js';
export { ValuesError, type ValuesErrorCode } from './errors.js';
export { localeOf } from './locale.js';
export { likenessTo, type Profile, profileOf } from './profile.js';
