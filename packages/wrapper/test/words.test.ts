// The scans by table against the regular expressions that say what they mean.

import { fold } from '@ternary/values';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { foldPlainly } from '../../values/src/fold.js';
import { termsOf, termsPlainly } from '../src/recover/terms.js';
import { textTraits } from '../src/recover/traits.js';

const character = fc.oneof(
  fc.constantFrom(...'aAbs 19.’½éİßΣ€中𝐀\u0301'),
  fc.integer({ min: 0, max: 0x2ff }).map((code) => String.fromCharCode(code)),
  fc.integer({ min: 0x2000, max: 0x2170 }).map((code) => String.fromCharCode(code)),
);
const text = fc.array(character, { minLength: 1, maxLength: 12 }).map((characters) => characters.join(''));
const forAnyText = (check: (text: string) => void) =>
  fc.assert(
    fc.property(text, (each) => void check(each)),
    { numRuns: 5000 },
  );

describe('scanning text by table', () => {
  it('folds as normalizing does', () => {
    forAnyText((each) => expect(fold(each)).toBe(foldPlainly(each)));
  });

  it('folds a text of any length', () => {
    expect(fold('A ½'.repeat(200_000))).toBe('a12'.repeat(200_000));
  });

  it('finds the same terms', () => {
    forAnyText((each) => expect(termsOf(each)).toEqual(termsPlainly(each)));
  });

  it('finds the same traits', () => {
    forAnyText((each) => {
      const words = each.match(/\p{L}{2,}/gu) ?? [];
      expect(textTraits(each)).toMatchObject({
        digits: Math.sqrt((each.match(/\p{N}/gu)?.length ?? 0) / each.length),
        money: Number(/\p{Sc}/u.test(each)),
        capitals: words.filter((word) => /^\p{Lu}/u.test(word)).length / (words.length || 1),
      });
    });
  });
});
