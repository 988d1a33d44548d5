import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { asChain, matchChain, parseExpression, printExpression, type Token } from '../src/index.js';
import { extractions } from './brute-force.js';

interface Vector {
  id: string;
  expression: string;
  unambiguous: boolean;
  maximal: boolean | null;
  extractions: { word: string; positions: number[] }[];
}

const tokensOf = (word: string): Token[] => (word.match(/\S+/g) ?? []).map((name) => ({ name }));

describe.each(['paper', 'random'])('the vectors of %s.jsonl', (file) => {
  const vectors: Vector[] = readFileSync(new URL(`fixtures/${file}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  it('parse to trees that extract the recorded positions', () => {
    for (const vector of vectors) {
      const expression = parseExpression(vector.expression);
      for (const { word, positions } of vector.extractions) {
        expect(extractions(expression, tokensOf(word)), `${vector.id} on "${word}"`).toEqual(positions);
      }
    }
  });

  it('print in the core syntax and parse back', () => {
    for (const vector of vectors) {
      const expression = parseExpression(vector.expression);
      const printed = printExpression(expression);
      expect(printed, vector.id).toMatch(/^(?:[\w/ .*+?&|()<>\]-]|\[\^)+$/);
      expect(parseExpression(printed), vector.id).toEqual(expression);
    }
  });

  it('are unambiguous, maximal and matched rightly when they are chains', () => {
    const chains = vectors.flatMap((vector) => {
      const chain = asChain(parseExpression(vector.expression));
      return chain ? [{ vector, chain }] : [];
    });
    expect(chains.length).toBeGreaterThan(0);
    for (const { vector, chain } of chains) {
      expect(vector, vector.id).toMatchObject({ unambiguous: true, maximal: true });
      for (const { word, positions } of vector.extractions) {
        expect(matchChain(chain, tokensOf(word)), `${vector.id} on "${word}"`).toBe(positions[0] ?? -1);
      }
    }
  });
});
