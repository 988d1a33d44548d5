import { ExpressionError } from './errors.js';
import type { Expression } from './expression.js';
import { parseExpression } from './parse.js';
import { printExpression } from './print.js';
import type { ParseOptions } from './scanner.js';

/** Refuses a result that could be printed and stored but never read again. */
export function parsingBack(result: Expression, options: ParseOptions): Expression {
  try {
    parseExpression(printExpression(result), options);
    return result;
  } catch (error) {
    if (!(error instanceof ExpressionError) || !['too-long', 'too-deep'].includes(error.code)) throw error;
    const [fault, limit] = error.code === 'too-long' ? ['long', 'maxLength'] : ['deeply nested', 'maxDepth'];
    throw new ExpressionError(
      'result-too-large',
      `The result is too ${fault} to be read back. Simplify the expression or raise ${limit}.`,
    );
  }
}
