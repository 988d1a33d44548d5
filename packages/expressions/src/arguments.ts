// Text and its parsed form are easily mixed up in JavaScript, and a string taken for a token would just never match.
import { ExpressionError } from './errors.js';
import type { Expression } from './expression.js';
import type { Token } from './token-test.js';

export function checkExpression(expression: Expression): void {
  if (expression?.left && expression.mark && expression.right) return;
  throw new ExpressionError(
    'invalid-argument',
    'An expression is { left, mark, right }. For text, call parseExpression first; for a chain, fromChain.',
  );
}

/** Looks at the first token only, so that a chain still reads no more of a page than it needs. */
export function checkTokens(tokens: readonly Token[]): void {
  if (Array.isArray(tokens) && (tokens.length === 0 || typeof tokens[0]?.name === 'string')) return;
  throw new ExpressionError(
    'invalid-argument',
    'Tokens are an array of objects with a name. For an array of strings, call tokensOfWord first.',
  );
}

export function checkWord(word: unknown): void {
  if (Array.isArray(word)) return;
  throw new ExpressionError(
    'invalid-argument',
    'A word is an array of symbols, and a marked word is { word, mark }. For text, call parseWord first.',
  );
}
