import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mutated, runs, soupOf, unlessRefused } from '../../../test/mutations.js';
import {
  ambiguityOf,
  asChain,
  ExpressionError,
  expressionToDot,
  matchChain,
  maximalityOf,
  maximize,
  parseExpression,
  parseWord,
  positionsOf,
  printExpression,
  tokensOfWord,
} from '../src/index.js';
import { anyExpression, expressionsOver, OVERLAPPING, VARIED_TOKENS } from './arbitraries.js';

const PIECES = [
  ...`'"\\.#~*+?[]{}()<>=^:/-&| `,
  ...'p /p <p> .* [^ [] ... :inside( text() tag( \\u{ \\u00 __proto__'.split(' '),
];
const BUDGET = { maxStates: 300 };
const attempt = <T>(work: () => T) => unlessRefused(ExpressionError, work);

const printed = fc.oneof(anyExpression, expressionsOver(OVERLAPPING, 3)).map(printExpression);
const sources = fc.oneof(soupOf(PIECES), printed, { arbitrary: mutated(printed, PIECES), weight: 3 });

it('any text is refused with a code, or is an expression that prints, runs and can be reasoned about', () => {
  let parsed = 0;
  const property = fc.property(sources, (source) => {
    const expression = attempt(() => parseExpression(source));
    if (!expression) return;
    parsed++;
    const text = printExpression(expression);
    expect(printExpression(parseExpression(text))).toBe(text);
    const positions = attempt(() => positionsOf(expression, VARIED_TOKENS, BUDGET));
    const chain = asChain(expression);
    if (chain && positions) expect(matchChain(chain, VARIED_TOKENS)).toBe(positions[0] ?? -1);
    if (attempt(() => ambiguityOf(expression, BUDGET)) === null) expect(positions?.length ?? 0).toBeLessThan(2);
    for (const operation of [maximalityOf, maximize, expressionToDot]) attempt(() => operation(expression, BUDGET));
  });
  fc.assert(property, runs(400));
  expect(parsed).toBeGreaterThan(runs(400).numRuns / 10);
});

it('any text is refused with a code, or is a word with its mark inside it', () => {
  const words = mutated(fc.constant(`dt 'Weight' /dt <{dd.value}> {dl > [id=a]} 'kg'...`), PIECES);
  const property = fc.property(fc.oneof(soupOf(PIECES), words), (source) => {
    const parsed = attempt(() => parseWord(source));
    const tokens = parsed && attempt(() => tokensOfWord(parsed.word));
    if (tokens) expect(parsed.mark).toBeLessThan(tokens.length);
  });
  fc.assert(property, runs(2000));
});
