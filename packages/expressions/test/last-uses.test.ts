import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { SymbolSet } from '../src/expression.js';
import { parseWord, type TokenTest } from '../src/index.js';
import { constraintsOf } from '../src/jumps.js';
import { LastUses, overlaps } from '../src/last-uses.js';

const { word } = parseWord(`p q /p {p.a} {.a} {/p.a} {*} {text()} '' 'ab' 'AB:' 'c' 'a'... {p > 'ab'} {q > p}`);
const anySet = fc.record({
  kind: fc.constant('set' as const),
  negated: fc.nat(4).map((roll) => roll === 0),
  tests: fc.array(fc.constantFrom(...(word as TokenTest[])), { maxLength: 2 }),
});

it('the last overlap is the one that a look at every earlier set finds', () => {
  fc.assert(
    fc.property(fc.array(anySet, { maxLength: 30, size: 'max' }), (sets: SymbolSet[]) => {
      const uses = new LastUses();
      for (const [step, set] of sets.entries()) {
        const tokens = constraintsOf(set.tests);
        expect(uses.lastOverlap(tokens)).toBe(sets.slice(0, step).findLastIndex((each) => overlaps(tokens, each)));
        uses.add(set, step);
      }
    }),
    { numRuns: 500 },
  );
});
