export { nameColumnOf, type Row } from './columns.js';
export { type MatchOptions, match, type Pair } from './match.js';
