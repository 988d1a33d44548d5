export { asChain, type Chain, fromChain, matchChain, runChain, type Seek } from './chain.js';
export { ExpressionError, type ExpressionErrorCode } from './errors.js';
export type { Expression, Regex } from './expression.js';
export { labelKey } from './label-key.js';
export { parseExpression } from './parse.js';
export { printExpression } from './print.js';
export { printTest } from './print-test.js';
export type { ParseOptions } from './scanner.js';
export { type Landmark, passes, TEXT, type Token, type TokenTest } from './token-test.js';
