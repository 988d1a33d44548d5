import fc from 'fast-check';
import { type Chain, type Expression, type Regex, TEXT, type Token, type TokenTest } from '../src/index.js';

/** Strings that collide with the syntax, beside ordinary and arbitrary ones. */
const awkward: fc.Arbitrary<string> = fc.oneof(
  fc.constantFrom('div', '/div', 'my-card', 'dc:title', 'md:w-1/2', 'id', 'text', 'tag', 'a:inside', TEXT, ''),
  fc.string({ unit: fc.constantFrom(...`'"\\.#~*[]{}()<>=^:/- \n\0aé\u202e`, '\ud83d', ':inside(', 'text()', '...') }),
  fc.string({ unit: 'binary' }),
);

const someOf = <T>(item: fc.Arbitrary<T>): fc.Arbitrary<T[]> => fc.array(item, { minLength: 1, maxLength: 3 });

/** Tests without the two redundancies that printing drops: empty lists, and TEXT beside a text. */
function testsOf(string: fc.Arbitrary<string>, depth: number): fc.Arbitrary<TokenTest> {
  const rarely = <T>(part: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> =>
    fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, part);
  const context = depth === 0 ? fc.constant(undefined) : fc.oneof(fc.constant(undefined), testsOf(string, depth - 1));
  return fc
    .record({
      name: rarely(string),
      text: rarely(string),
      startsWith: rarely(string),
      classes: rarely(someOf(string)),
      words: rarely(someOf(string)),
      attributes: rarely(someOf(fc.tuple(string, fc.option(string)))),
      parent: context,
      inside: context,
    })
    .filter((test) => test.name !== TEXT || (test.text === undefined && test.startsWith === undefined));
}

export const anyTest: fc.Arbitrary<TokenTest> = fc.oneof(
  awkward.map((name) => ({ name })),
  testsOf(awkward, 0),
  testsOf(awkward, 3),
);

const anyLandmark = fc.array(anyTest, { maxLength: 2 });

function regexes(depth: number): fc.Arbitrary<Regex> {
  const leaf = fc.oneof(
    fc.constant({ kind: 'empty-word' } as const),
    fc.record({ kind: fc.constant('set' as const), negated: fc.boolean(), tests: anyLandmark }),
  );
  if (depth === 0) return leaf;
  const inner = regexes(depth - 1);
  return fc.oneof(
    leaf,
    fc.record({ kind: fc.constantFrom('star', 'plus', 'optional'), body: inner }),
    fc.record({
      kind: fc.constantFrom('concatenation', 'intersection', 'difference', 'union'),
      parts: fc.oneof(fc.tuple(inner, inner), fc.tuple(inner, inner, inner)),
    }),
  );
}

export const anyExpression: fc.Arbitrary<Expression> = fc.record({
  left: regexes(4),
  mark: anyLandmark,
  right: regexes(4),
});

const direction = fc.constantFrom('start', 'end');

export const anyChain: fc.Arbitrary<Chain> = fc.record({
  from: direction,
  landmarks: someOf(fc.array(anyTest, { minLength: 1, maxLength: 2 })),
});

/** Over three symbols, so that chains often match. */
const smallToken = fc.record({ name: fc.constantFrom('p', 'q', 'r') });
export const smallWord: fc.Arbitrary<Token[]> = fc.array(smallToken, { maxLength: 9 });
export const smallChain: fc.Arbitrary<Chain> = fc.record({ from: direction, landmarks: someOf(someOf(smallToken)) });

/** Small expressions over a few tests, in which `.*` is common enough to make both verdicts common. */
export function expressionsOver(tests: readonly TokenTest[], depth: number): fc.Arbitrary<Expression> {
  const landmark = fc.subarray([...tests], { minLength: 1, maxLength: Math.min(2, tests.length - 1) });
  const set = fc.record({ kind: fc.constant('set' as const), negated: fc.boolean(), tests: landmark });
  const anything: Regex = { kind: 'star', body: { kind: 'set', negated: true, tests: [] } };
  let side: fc.Arbitrary<Regex> = fc.oneof(
    { arbitrary: set, weight: 5 },
    fc.constantFrom(anything, { kind: 'empty-word' }),
  );
  for (let level = 0; level < depth; level++) {
    side = fc.oneof(side, fc.record({ kind: fc.constantFrom('star', 'plus', 'optional'), body: side }), {
      weight: 3,
      arbitrary: fc.record({
        kind: fc.constantFrom('concatenation', 'concatenation', 'union', 'intersection', 'difference'),
        parts: fc.tuple(side, side),
      }),
    });
  }
  return fc.record({ left: side, mark: landmark, right: side });
}

/** Tests that overlap in every way, and one that excludes most. */
export const OVERLAPPING: readonly TokenTest[] = [
  { name: 'span' },
  { name: 'div', classes: ['price'] },
  { classes: ['price'] },
  { name: TEXT },
  { text: 'Price:' },
  { text: 'Weight' },
  { startsWith: 'Pri' },
  { attributes: [['id', null]] },
  { attributes: [['id', 'a']] },
  { parent: { name: 'dt' } },
  { parent: { name: 'dd' } },
  { inside: { name: 'dt' } },
];

/** A token of every class that OVERLAPPING tells apart. */
export const VARIED_TOKENS: readonly Token[] = [
  undefined,
  { name: 'dt' },
  { name: 'dd' },
  { name: 'dd', parent: { name: 'dt' } },
  { name: 'b', parent: { name: 'dt' } },
].flatMap((parent): Token[] => [
  ...['price', 'weight', 'prize', 'tea'].map((text) => ({ name: TEXT, text, parent })),
  ...['span', 'div', 'b'].flatMap((name) =>
    [[], ['price']].flatMap((classes) =>
      [undefined, 'a', 'b'].map((id) => ({ name, classes, parent, attribute: () => id })),
    ),
  ),
]);
