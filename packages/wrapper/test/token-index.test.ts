import { matchChain, passes } from '@ternary/expressions';
import { tokenize } from '@ternary/tokenizer';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locate } from '../src/run/locate.js';
import { ParsedPage } from '../src/view/parsed-page.js';
import { anyChain, anyMarkup, anyTest } from './arbitraries.js';

test('the index finds the tokens that a scan finds', () => {
  fc.assert(
    fc.property(anyMarkup, fc.array(anyTest, { maxLength: 8 }), (markup, tests) => {
      const { index, tokens } = new ParsedPage(tokenize(markup));
      for (const each of tests) {
        expect(index.positions(each)).toEqual(
          [...tokens.kinds.keys()].filter((at) => passes(index.tokens.at(at), each)),
        );
      }
    }),
    { numRuns: 400 },
  );
});

test('a chain that jumps through the index marks what a scan marks, in any region', () => {
  fc.assert(
    fc.property(anyMarkup, anyChain, fc.nat(8), fc.nat(8), (markup, chain, from, trimmed) => {
      const page = new ParsedPage(tokenize(markup));
      const to = Math.max(from, page.tokens.length - trimmed);
      const scanned = matchChain(chain, page.index.tokens.slice(from, to));
      expect(locate(chain, { page, from, to })).toBe(scanned < 0 ? -1 : from + scanned);
    }),
    { numRuns: 600 },
  );
});
