import { expect, it } from 'vitest';
import {
  ambiguityOf,
  asChain,
  compareExpressions,
  disambiguate,
  expressionToDot,
  matchChain,
  maximalityOf,
  maximize,
  merge,
  parseExpression,
  parseWord,
  positionsOf,
  printExpression,
  tokensOfWord,
} from '../src/index.js';

const expression = parseExpression('.* <p> .*');
const refusal = (code: string, advice: string) =>
  expect.objectContaining({ name: 'ExpressionError', code, message: expect.stringContaining(advice) });

it.each<[string, (text: never) => unknown]>([
  ['ambiguityOf', ambiguityOf],
  ['asChain', asChain],
  ['compareExpressions', (text) => compareExpressions(expression, text)],
  ['disambiguate', (text) => disambiguate(text, { examples: [] })],
  ['expressionToDot', expressionToDot],
  ['maximalityOf', maximalityOf],
  ['maximize', maximize],
  ['positionsOf', (text) => positionsOf(text, [])],
  ['printExpression', printExpression],
])('%s says that text must be parsed first', (_, call) => {
  expect(() => call('q <p> .*' as never)).toThrow(refusal('invalid-argument', 'parseExpression'));
});

it('strings in place of tokens are refused, where they would match nothing', () => {
  const strings = ['p'] as never;
  expect(() => positionsOf(expression, strings)).toThrow(refusal('invalid-argument', 'tokensOfWord'));
  expect(() => matchChain({ from: 'start', landmarks: [[{ name: 'p' }]] }, strings)).toThrow(
    refusal('invalid-argument', 'tokensOfWord'),
  );
});

it('text in place of a word is refused', () => {
  const text = 'q <p>' as never;
  for (const call of [
    () => merge([text]),
    () => tokensOfWord(text),
    () => disambiguate(expression, { examples: [text] }),
  ]) {
    expect(call).toThrow(refusal('invalid-argument', 'parseWord'));
  }
});

it('a word without a mark, a source that is no text and an alphabet that is no list are refused', () => {
  expect(() => merge([parseWord('q p')])).toThrow(refusal('invalid-word', 'has no mark'));
  expect(() => parseExpression(expression as never)).toThrow(refusal('invalid-argument', 'as a string'));
  expect(() => ambiguityOf(expression, { alphabet: 'pq' as never })).toThrow(refusal('invalid-option', 'array'));
});
