import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mutated, runs, soupOf, unlessRefused } from '../../../test/mutations.js';
import { Algebra, AutomataError, formatRegex, parseRegex, toDot } from '../src/index.js';
import { regexes } from './brute-force.js';

const PIECES = [...'"\\.*+?[]()^/-&| pq', '[^', '()', '"p"', '\\u00', '__proto__'];
const attempt = <T>(work: () => T) => unlessRefused(AutomataError, work);

it('any text is refused with a code, or is an expression that prints and compiles to the same language', () => {
  const algebra = new Algebra({ maxStates: 500 });
  let parsed = 0;
  const property = fc.property(fc.oneof(soupOf(PIECES), mutated(regexes(4).map(formatRegex), PIECES)), (text) => {
    const regex = attempt(() => parseRegex(text));
    const minimal = regex && attempt(() => algebra.minimize(regex));
    if (!regex || !minimal) return;
    parsed++;
    expect(toDot(minimal)).toMatch(/^digraph/);
    expect(attempt(() => algebra.distinguishingWord(parseRegex(formatRegex(regex)), minimal))).toBeUndefined();
  });
  fc.assert(property, runs(3000));
  expect(parsed).toBeGreaterThan(runs(3000).numRuns / 20);
});
