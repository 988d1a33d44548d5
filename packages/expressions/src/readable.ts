import { ExpressionError } from './errors.js';
import type { Expression } from './expression.js';
import { parseExpression } from './parse.js';
import { printExpression } from './print.js';

/** Refuses a result that could be printed and stored but, under the parser's default limits, never read again. */
export function parsingBack(result: Expression): Expression {
  try {
    parseExpression(printExpression(result));
    return result;
  } catch (error) {
    if (!(error instanceof ExpressionError) || !['too-long', 'too-deep'].includes(error.code)) throw error;
    throw new ExpressionError(
      'result-too-large',
      `The result is too ${error.code === 'too-long' ? 'long' : 'deeply nested'} to be read back. Simplify the expression.`,
    );
  }
}
