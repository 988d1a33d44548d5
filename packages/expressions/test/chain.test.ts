import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  asChain,
  type Chain,
  fromChain,
  matchChain,
  parseExpression,
  passes,
  printExpression,
  runChain,
  type Seek,
} from '../src/index.js';
import { anyChain, smallChain, smallWord } from './arbitraries.js';
import { extractions } from './brute-force.js';

const landmarks: Chain['landmarks'] = [[{ name: 'q' }, { name: 'r' }], [{ name: 'p' }]];

describe('fromChain and asChain', () => {
  it('spells a chain and its mirror image', () => {
    expect(printExpression(fromChain({ from: 'start', landmarks }))).toBe('[^ q r]* [q r] [^ p]* <p> .*');
    expect(printExpression(fromChain({ from: 'end', landmarks }))).toBe('.* <p> [^ p]* [q r] [^ q r]*');
  });

  it('gets any chain back from its text', () => {
    fc.assert(
      fc.property(anyChain, (chain) => {
        expect(asChain(parseExpression(printExpression(fromChain(chain))))).toEqual(chain);
      }),
      { numRuns: 300 },
    );
  });

  it.each(['[^ r q q]* (q | r) [^ p]* <p> .*', '([^ q r]* [q r]) [^ p]* <p> (.)*'])('recognises %s', (source) => {
    expect(asChain(parseExpression(source))).toEqual({ from: 'start', landmarks });
  });

  it.each([
    '[^ q]* (q | r) [^ p]* <p> .*',
    '[^ q r]* q [^ p]* <p> .*',
    '[^ q]* [^ q] [^ p]* <p> .*',
    '[^ q]* q <p> .*',
    '[^ p]+ <p> .*',
    'p* <p> .*',
    '[^ p]* <p> [^ p]*',
    '.* <p> .*',
  ])('finds no chain in %s', (source) => {
    expect(asChain(parseExpression(source))).toBeNull();
  });

  it('has no expression and no match for a chain without landmarks', () => {
    const empty: Chain = { from: 'start', landmarks: [] };
    expect(() => fromChain(empty)).toThrow(expect.objectContaining({ code: 'empty-chain' }));
    expect(matchChain(empty, [{ name: 'p' }])).toBe(-1);
  });
});

describe('running a chain', () => {
  it('finds the one position that its expression extracts', () => {
    fc.assert(
      fc.property(smallChain, smallWord, (chain, word) => {
        const position = matchChain(chain, word);
        expect(position < 0 ? [] : [position]).toEqual(extractions(fromChain(chain), word));
      }),
      { numRuns: 2000 },
    );
  });

  it('treats a range as if it were the whole page', () => {
    fc.assert(
      fc.property(smallChain, smallWord, smallWord, smallWord, (chain, before, range, after) => {
        const page = [...before, ...range, ...after];
        const seek: Seek = (landmark, from, to, backward) => {
          expect(from).toBeLessThan(to);
          const hits = [...page.keys()].slice(from, to).filter((at) => landmark.some((test) => passes(page[at], test)));
          return hits.at(backward ? -1 : 0) ?? -1;
        };
        const alone = matchChain(chain, range);
        const position = runChain(chain, before.length, before.length + range.length, seek);
        expect(position).toBe(alone < 0 ? -1 : before.length + alone);
      }),
      { numRuns: 500 },
    );
  });
});
