import { readFileSync } from 'node:fs';
import { Algebra, parseRegex } from '@ternary/automata';
import { describe, expect, it } from 'vitest';
import {
  ambiguityOf,
  asChain,
  compareExpressions,
  matchChain,
  maximalityOf,
  maximize,
  parseExpression,
  positionsOf,
  printExpression,
  type Token,
} from '../src/index.js';
import { extractions } from './brute-force.js';

interface Vector {
  id: string;
  alphabet: string[];
  expression: string;
  leftFiltered: { accepts: string[]; rejects: string[]; states: number } | null;
  unambiguous: boolean;
  maximal: boolean | null;
  extractions: { word: string; positions: number[] }[];
}

const CORE_SYNTAX = /^(?:[\w/ .*+?&|()<>\]-]|\[\^)+$/;

const tokensOfWord = (word: string): Token[] => (word.match(/\S+/g) ?? []).map((name) => ({ name }));

describe.each(['paper', 'random'])('the vectors of %s.jsonl', (file) => {
  const vectors: Vector[] = readFileSync(new URL(`fixtures/${file}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  it('parse to trees that extract the recorded positions', () => {
    for (const vector of vectors) {
      const expression = parseExpression(vector.expression);
      for (const { word, positions } of vector.extractions) {
        expect(extractions(expression, tokensOfWord(word)), `${vector.id} on "${word}"`).toEqual(positions);
      }
    }
  });

  it('print in the core syntax and parse back', () => {
    for (const vector of vectors) {
      const expression = parseExpression(vector.expression);
      const printed = printExpression(expression);
      expect(printed, vector.id).toMatch(CORE_SYNTAX);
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
        expect(matchChain(chain, tokensOfWord(word)), `${vector.id} on "${word}"`).toBe(positions[0] ?? -1);
      }
    }
  });

  it('get the recorded positions from positionsOf', () => {
    for (const vector of vectors) {
      const expression = parseExpression(vector.expression);
      for (const { word, positions } of vector.extractions) {
        expect(positionsOf(expression, tokensOfWord(word)), `${vector.id} on "${word}"`).toEqual(positions);
      }
    }
  });

  it('get the recorded verdicts', () => {
    for (const { id, alphabet, expression: source, unambiguous, maximal } of vectors) {
      const expression = parseExpression(source);
      const ambiguity = ambiguityOf(expression, { alphabet });
      expect(ambiguity === null, id).toBe(unambiguous);
      if (!ambiguity) expect(maximalityOf(expression, { alphabet }) === null, id).toBe(maximal);
      else {
        const positions = extractions(expression, tokensOfWord(ambiguity.word.join(' ')));
        expect(positions, id).toEqual(expect.arrayContaining([...ambiguity.splits]));
      }
    }
  });

  it('are left-filtered to the recorded language, and refused where Algorithm 6.2 does not apply', () => {
    for (const { id, alphabet, expression: source, leftFiltered } of vectors) {
      const filter = () => maximize(parseExpression(source), { alphabet, method: 'left-filtering' });
      if (!leftFiltered) {
        if (source.endsWith('> .*')) expect(filter, id).toThrow(/ambiguous|applies only/);
        continue;
      }
      const left = parseRegex(printExpression(filter()).split(' <')[0]);
      const algebra = new Algebra({ alphabet });
      const accepts = (word: string) => algebra.compile(left).accepts(word.match(/\S+/g) ?? []);
      expect(leftFiltered.accepts.filter(accepts), id).toEqual(leftFiltered.accepts);
      expect(leftFiltered.rejects.filter(accepts), id).toEqual([]);
      expect(algebra.minimalSize(left), id).toBe(leftFiltered.states);
    }
  });

  it.each([undefined, 'general'] as const)('are maximized, in the core syntax, by the method %s', (method) => {
    for (const { id, alphabet, expression: source } of vectors.filter(({ unambiguous }) => unambiguous)) {
      const expression = parseExpression(source);
      const printed = printExpression(maximize(expression, { alphabet, method }));
      expect(printed, id).toMatch(CORE_SYNTAX);
      expect(maximalityOf(parseExpression(printed), { alphabet }), id).toBeNull();
      expect(compareExpressions(expression, parseExpression(printed), { alphabet }).onlyFirst, id).toBeNull();
    }
  });
});
