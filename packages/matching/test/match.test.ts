import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { candidatesOf } from '../src/candidates.js';
import { gtinOf } from '../src/codes.js';
import { rolesOf } from '../src/columns.js';
import { match, nameColumnOf } from '../src/index.js';
import { Rarity, setOf } from '../src/terms.js';
import { thingsOf } from '../src/thing.js';

const named = (...names: string[]) => names.map((name) => ({ name }));
const placesOf = (pairs) => pairs.map(({ left, right }) => [left, right]);
const OTHERS = ['Oak chopping board', 'Linen apron', 'Garlic press'];

describe('match', () => {
  test('pairs rows whatever their columns are called, and says why', () => {
    const left = [
      { title: 'Sony DVP-FX820 portable DVD player', price: '$149.00' },
      { title: 'Canon PowerShot SD1100 camera', price: '$199.00' },
      { title: 'Garmin nuvi 260W navigator', price: '$249.00' },
    ];
    const right = [
      { a: '189.00', b: 'Digital camera SD1100 by Canon' },
      { a: '19.00', b: 'Belkin surge protector' },
      { a: '139.99', b: 'Sony DVPFX820 DVD player, portable' },
    ];
    const pairs = match(left, right);
    expect(placesOf(pairs)).toEqual([
      [0, 2],
      [1, 0],
    ]);
    expect(pairs[0].reasons).toContain('same model number DVPFX820');
    expect(nameColumnOf(right)).toBe('b');
  });

  test.each([
    ['Glass teapot 900 ml', 'Glass teapot 1.4 l', 'Teapot, glass, 0.9 l'],
    ['Pocket drive 64GB', 'Pocket drive 128GB', 'Pocket drive 64 GB'],
    ['Milk jug, white', 'Milk jug, blue', 'White milk jug'],
    ['Speckled mug', 'Speckled mug, pack of 4', 'Mug, speckled'],
    ['Wool jumper size M', 'Wool jumper size XL', 'Jumper, wool, size M'],
    ['Straight jeans W32 L32', 'Straight jeans W34 L32', 'Jeans, straight, W32 L32'],
    ["Trail shoe, men's", "Trail shoe, women's", "Men's trail shoe"],
    ['Trail shoe UK 8', 'Trail shoe UK 9', 'Shoe, trail, UK 8'],
    ['Alkaline cells AA', 'Alkaline cells AAA', 'AA alkaline cells'],
    ['Zinc, 90 tablets', 'Zinc, 180 tablets', '90 tablets zinc'],
    ['Nova phone 15', 'Nova phone 15 Pro', 'Phone Nova 15'],
    ['Nova phone 15', 'Nova phone 14', 'Phone Nova 15'],
    ['Nova phone 8', 'Nova phone 8a', 'Phone Nova 8'],
    ['Nova S24+', 'Nova S24', 'Nova S24 Plus'],
    ['Paper reader', 'Paper reader (refurbished)', 'Reader, paper'],
    ['Nova WH-1000 headphones', 'Case for Nova WH-1000 headphones', 'Headphones Nova WH-1000'],
  ])('%s is not %s, but is %s', (name, variant, same) => {
    const left = named(name, ...OTHERS);
    expect(match(left, named(variant, ...OTHERS)).map(({ left }) => left)).toEqual([1, 2, 3]);
    expect(match(left, named(variant, same, ...OTHERS))[0]).toMatchObject({ left: 0, right: 1 });
  });

  test('a pair that may be siblings is in doubt, and one that is misspelt is not', () => {
    const pairOf = (one, other) => match([one, ...named(...OTHERS)], [other, ...named(...OTHERS)])[0];
    const hoodie = (end, price = '$30.00') => ({ name: `Heavy cotton zip hoodie ${end}`, price });
    expect(pairOf(hoodie('Marrakesh'), hoodie('Lisbon'))).toMatchObject({ left: 0, confidence: 0.6 });
    expect(pairOf(hoodie(''), hoodie('hanger', '$3.00'))).toMatchObject({ left: 0, confidence: 0.6 });
    expect(pairOf(hoodie('Marrakesh'), hoodie('Marrakech')).confidence).toBeGreaterThan(0.9);
  });

  test('siblings on both sides put neither pair in doubt', () => {
    const phones = (...prices) =>
      ['Nova S24 256GB', 'Nova S24+ 256GB'].map((name, nth) => ({ name, price: prices[nth] }));
    const pairs = match(phones('$859.00', '$899.00'), phones('$799.00', '$859.00'));
    expect(pairs.map(({ left, right, confidence }) => [left, right, confidence > 0.9])).toEqual([
      [0, 0, true],
      [1, 1, true],
    ]);
  });

  test('one amount in two units is the same words', () => {
    const [pair] = match(named('Glass teapot 750 ml', ...OTHERS), named('Glass teapot 0,750 l', ...OTHERS));
    expect(pair.reasons).toEqual(['same name', 'same capacity']);
  });

  test('a GTIN outweighs the names, either way', () => {
    const left = [
      { name: 'Der Prozess', isbn: '0-306-40615-2' },
      { name: 'Stovetop kettle', isbn: '4006381333931' },
    ];
    const right = [
      { name: 'Stovetop kettle', code: '5901234123457' },
      { name: 'The Trial', code: '9780306406157' },
    ];
    expect(match(left, right)).toMatchObject([
      { left: 0, right: 1, reasons: expect.arrayContaining(['same GTIN 9780306406157']) },
    ]);
    expect(gtinOf('9780306406158')).toBeUndefined();
  });

  test("each shop's own item numbers say nothing, and the makers' do", () => {
    const numbered = (column, prefix) => OTHERS.map((name, nth) => ({ name, [column]: `${prefix}${4711 + 13 * nth}` }));
    expect(match(numbered('sku', 'LL-'), numbered('code', 'P9'))).toEqual(match(named(...OTHERS), named(...OTHERS)));
    expect(match(numbered('model', 'LL-'), numbered('model', 'P9'))[0].reasons).toContain('but other model numbers');
  });

  test("a person's word holds against the rows", () => {
    const verdicts = [
      { left: 0, right: 0, isSame: false },
      { left: 1, right: 2, isSame: true },
    ];
    expect(match(named(...OTHERS), named(...OTHERS), { verdicts })).toEqual([
      { left: 1, right: 2, confidence: 1, reasons: ['confirmed'] },
    ]);
  });

  test('finds nothing in empty or unrelated tables', () => {
    expect(match([], named('Mug'))).toEqual([]);
    expect(match([{}, { name: null }], [{ name: '' }])).toEqual([]);
    expect(match(named(...OTHERS), named('Road bicycle', 'Tennis racket'))).toEqual([]);
  });
});

describe('on random tables', () => {
  const word = fc.constantFrom(
    ...'oak iron glass kettle pan mug tall deep red blue 2l AB-1234 XK900 茶壶 é'.split(' '),
  );
  const name = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
  const table = (maxLength: number) => fc.array(fc.record({ name }), { minLength: 1, maxLength });

  test('no row is in two pairs, and each pair has a chance and a reason', () => {
    fc.assert(
      fc.property(table(12), table(12), (left, right) => {
        const pairs = match(left, right);
        for (const side of ['left', 'right']) expect(new Set(pairs.map((pair) => pair[side])).size).toBe(pairs.length);
        expect(pairs.filter(({ confidence, reasons }) => !(confidence > 0.3 && confidence < 1 && reasons[0]))).toEqual(
          [],
        );
      }),
      { numRuns: 12 },
    );
  });

  test('the index of a small table gives the pairs that comparing all with all does', () => {
    fc.assert(
      fc.property(table(6), table(30), (...tables) => {
        const [left, right] = tables.map((rows) => thingsOf(rows, rolesOf(rows)));
        const all = left.flatMap((a, row) =>
          right.flatMap((b, other) =>
            a.label.some((term) => b.label.includes(term)) ? row * right.length + other : [],
          ),
        );
        expect([...candidatesOf(left, right, new Rarity([...left, ...right].map(({ label }) => label)))]).toEqual(all);
      }),
      { numRuns: 15 },
    );
  });

  test('the weight that two sorted sets share is that of their intersection', () => {
    const terms = fc.array(fc.nat(20));
    fc.assert(
      fc.property(terms, terms, (one, other) => {
        const rarity = new Rarity([one, other].map(setOf));
        const both = [...new Set(one)].filter((term) => other.includes(term));
        expect(rarity.shared(setOf(one), setOf(other))).toBeCloseTo(
          both.reduce((sum, term) => sum + rarity.weightOf(term) ** 2, 0),
        );
      }),
      { numRuns: 30 },
    );
  });
});
