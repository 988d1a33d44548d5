import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Parts } from '../src/mcp/parts.js';
import { shortened, sizeOf } from '../src/mcp/shorten.js';
import { completed } from './completed.js';

const text = fc
  .tuple(
    fc.string({ unit: fc.oneof(fc.constantFrom('"', '\n', ' ', '\0', '😀', '語'), fc.constant('a')) }),
    fc.nat(150),
  )
  .map(([each, times]) => each.repeat(times));
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(text, fc.integer(), fc.constant(null)),
    fc.array(tie('json'), { maxLength: 8 }),
    fc.dictionary(fc.stringMatching(/^[a-z…]{1,20}$/), tie('json'), { maxKeys: 8, noNullPrototype: true }),
  ),
}));

test('any JSON fits in its room, and its parts make it whole again', () =>
  fc.assert(
    fc.asyncProperty(json, fc.integer({ min: 400, max: 3000 }), async (value, room) => {
      const parts = new Parts();
      const fitted = (each, keep) => {
        const short = shortened(each, room, keep);
        expect(sizeOf(short)).toBeLessThanOrEqual(room);
        return short;
      };
      expect(await completed(fitted(value, parts.keeper()), (part) => fitted(...parts.open(part)))).toEqual(value);
    }),
  ));

test('an object with a key that no answer could hold is given as pairs', async () => {
  const [parts, key] = [new Parts(), 'k'.repeat(5000)];
  const short = shortened({ [key]: 1 }, 1000, parts.keeper());
  expect(sizeOf(short)).toBeLessThanOrEqual(1000);
  expect(await completed(short, (part) => parts.open(part)[0])).toEqual([[key, 1]]);
});

test('the parts of the oldest answers are forgotten, unless they are still being read', () => {
  const parts = new Parts();
  const names = Array.from({ length: 100 }, (_, nth) => parts.keeper()(nth));
  parts.open(names[0]);
  parts.keeper()('one too many');
  expect(parts.open(names[0])[0]).toBe(0);
  expect(() => parts.open(names[1])).toThrow(/Make the call again/);
});
