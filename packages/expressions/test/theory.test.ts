import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  ambiguityOf,
  compareExpressions,
  type Expression,
  expressionToDot,
  filterByCount,
  fromChain,
  maximalityOf,
  maximize,
  parseExpression,
  positionsOf,
  printExpression,
  type Regex,
  type Token,
  type TokenTest,
  tokensOfWord,
} from '../src/index.js';
import { expressionsOver, OVERLAPPING, smallChain, smallWord, VARIED_TOKENS } from './arbitraries.js';
import { extractions, matches, Table } from './brute-force.js';

const PQ = [{ name: 'p' }, { name: 'q' }];
const code = (name: string) => expect.objectContaining({ name: 'ExpressionError', code: name });
const maximized = (source: string, options = {}) => printExpression(maximize(parseExpression(source), options));
const variedWord = fc.array(fc.constantFrom(...VARIED_TOKENS), { maxLength: 6 });

describe('positionsOf', () => {
  it('agrees with the definition', () => {
    fc.assert(
      fc.property(expressionsOver(PQ, 4), smallWord, (expression, word) => {
        expect(positionsOf(expression, word)).toEqual(extractions(expression, word));
      }),
      { numRuns: 1000 },
    );
  });

  it('agrees with the definition on tests that overlap', () => {
    fc.assert(
      fc.property(expressionsOver(OVERLAPPING, 3), variedWord, (expression, word) => {
        expect(positionsOf(expression, word)).toEqual(extractions(expression, word));
      }),
      { numRuns: 250 },
    );
  });

  it.each([`.* p ${'. '.repeat(30)} <q> .*`, '.* (.* p - .* q q .*)* <q> (.* & .* p .*)'])(
    'reads each token a bounded number of times for %s',
    (source) => {
      const readsOf = (length: number): number => {
        let reads = 0;
        const token = (at: number): Token => ({
          get name() {
            reads++;
            return at % 3 === 0 ? 'q' : 'p';
          },
        });
        positionsOf(
          parseExpression(source),
          Array.from({ length }, (_, at) => token(at)),
        );
        return reads;
      };
      expect(readsOf(4000) / readsOf(1000)).toBeLessThan(4.2);
    },
  );
});

/** The tokens are one of each class that the tests tell apart, so short words over them show the whole truth. */
const WORLDS: { name: string; tests: TokenTest[]; tokens: Token[]; length: number; alphabet?: string[] }[] = [
  { name: 'a closed alphabet', tests: PQ, tokens: PQ, length: 8, alphabet: ['p', 'q'] },
  { name: 'the open alphabet', tests: PQ, tokens: [...PQ, { name: 'other' }], length: 6 },
  {
    name: 'tests that overlap',
    tests: [{ startsWith: 'Pri' }, { text: 'Price' }],
    tokens: tokensOfWord([{ text: 'Price' }, { text: 'Prize' }, 'p']),
    length: 6,
  },
];

describe.each(WORLDS)('against brute force, over $name', ({ tests, tokens, length, alphabet }) => {
  it('ambiguity has a true witness or none exists', () => {
    fc.assert(
      fc.property(expressionsOver(tests, 3), (expression) => {
        const ambiguity = ambiguityOf(expression, { alphabet });
        if (!ambiguity) expect(new Table(expression, tokens, length).isAmbiguous()).toBe(false);
        else expect(extractions(expression, ambiguity.tokens)).toEqual(expect.arrayContaining([...ambiguity.splits]));
      }),
    );
  });

  it.each([undefined, 'general', 'pivots', 'left-filtering', 'right-filtering'] as const)(
    'the method %s gives a generalization that is unambiguous and maximal',
    (method) => {
      fc.assert(
        fc.property(expressionsOver(tests, 2), (expression) => {
          fc.pre(!ambiguityOf(expression, { alphabet }));
          let result: Expression;
          try {
            result = parseExpression(printExpression(maximize(expression, { alphabet, method })));
          } catch (error) {
            fc.pre(!method || method === 'general' || (error as { code: string }).code !== 'not-applicable');
            throw error;
          }
          const [before, after] = [expression, result].map((each) => new Table(each, tokens, length));
          expect(after.isAmbiguous()).toBe(false);
          expect(after.additions(Math.floor(length / 4))).toEqual([]);
          expect([...before.left].filter((word) => !after.left.has(word))).toEqual([]);
          expect([...before.right].filter((word) => !after.right.has(word))).toEqual([]);
          expect(maximalityOf(result, { alphabet })).toBeNull();
        }),
        { numRuns: method ? 15 : 50 },
      );
    },
  );
});

describe('tests that overlap', () => {
  it('are judged as the tokens themselves are, two tests at a time', () => {
    const anyWord = parseExpression('<p> .*').right;
    for (const a of OVERLAPPING) {
      for (const b of OVERLAPPING) {
        const [first, second] = [a, b].map((test) => ({ left: anyWord, mark: [test], right: anyWord }));
        const onlyFirst = VARIED_TOKENS.some(
          (token) => extractions(first, [token]).length > extractions(second, [token]).length,
        );
        expect(compareExpressions(first, second).onlyFirst !== null, JSON.stringify([a, b])).toBe(onlyFirst);
      }
    }
  });

  it('give witnesses that hold, both as tokens and as text', () => {
    fc.assert(
      fc.property(expressionsOver(OVERLAPPING, 2), (expression) => {
        const ambiguity = ambiguityOf(expression);
        if (ambiguity) {
          expect(extractions(expression, ambiguity.tokens)).toEqual(expect.arrayContaining([...ambiguity.splits]));
          expect(matches(parseExpression(`${ambiguity.word.join(' ')} <p>`).left, ambiguity.tokens)).toBe(true);
          return;
        }
        const addition = maximalityOf(expression);
        if (!addition) return;
        const word = parseExpression(`${addition.word.join(' ')} <p>`).left;
        const union: Regex = { kind: 'union', parts: [expression[addition.side], word] };
        expect(matches(word, addition.tokens)).toBe(true);
        expect(matches(expression[addition.side], addition.tokens)).toBe(false);
        expect(ambiguityOf({ ...expression, [addition.side]: union })).toBeNull();
      }),
      { numRuns: 150 },
    );
  });

  it('are maximized to text that parses back to a maximal generalization', () => {
    fc.assert(
      fc.property(
        expressionsOver(OVERLAPPING, 2),
        fc.constantFrom(undefined, 'general' as const),
        (expression, method) => {
          fc.pre(!ambiguityOf(expression));
          const result = parseExpression(printExpression(maximize(expression, { method })));
          expect(maximalityOf(result)).toBeNull();
          expect(compareExpressions(expression, result).onlyFirst).toBeNull();
        },
      ),
      { numRuns: 100 },
    );
  });

  it.each([
    ['{.price}? <span> .*', ['({.price} & span)', '(span & [^ {.price}])']],
    ["'Pri'...? <'Price'> .*", ["'Price'", "'Price'"]],
    ['div? <span> .*', undefined],
    ["'Weight'? <'Price'> .*", undefined],
    ['{.price}? <{text()}> .*', undefined],
    ['{dt > *}? <{dd > *}> .*', undefined],
  ])('%s has the witness %j', (source, word) => {
    expect(ambiguityOf(parseExpression(source))?.word).toEqual(word);
  });
});

describe('chains', () => {
  it('are unambiguous and maximal, also by the automata when their form is hidden', () => {
    const overlapping = fc.record({
      from: fc.constantFrom('start', 'end'),
      landmarks: fc.array(fc.subarray([...OVERLAPPING], { minLength: 1, maxLength: 2 }), {
        minLength: 1,
        maxLength: 4,
      }),
    });
    const hidden = (side: Regex): Regex => ({ kind: 'intersection', parts: [side, side] });
    fc.assert(
      fc.property(fc.oneof(smallChain, overlapping), (chain) => {
        const { left, mark, right } = fromChain(chain);
        expect(maximalityOf({ left, mark, right })).toBeNull();
        expect(maximalityOf({ left: hidden(left), mark, right: hidden(right) })).toBeNull();
      }),
    );
  });

  it.each(['start', 'end'] as const)('need no states, however many landmarks overlap, from the %s', (from) => {
    const chain = fromChain({ from, landmarks: Array.from({ length: 500 }, (_, at) => [{ classes: [`c${at}`] }]) });
    expect(maximalityOf(chain, { maxStates: 1 })).toBeNull();
    expect(maximize(chain, { maxStates: 1 })).toBe(chain);
  });

  it('are not maximal when no token is in a landmark', () => {
    expect(maximalityOf(parseExpression("[^ {p'a'}]* {p'a'} [^ q]* <q> .*"))).toMatchObject({ side: 'left', word: [] });
  });
});

describe('maximize', () => {
  it.each([
    ['p* q <p> .*', '[^ q]* q [^ p]* <p> .*'],
    ["h1 ('Tea' | 'Jam') /h1 <p> .*", '[^ h1]* h1 [^ p]* <p> .*'],
    ['p* <p> q', '.* <p> [^ p]* q [^ q]*'],
    ["dl dt 'Weight' /dt <dd> /dd /dl", "[^ 'Weight']* 'Weight' [^ dd]* <dd> .*"],
    ['table tr td /td <td> .*', '[^ tr]* tr [^ /td]* /td [^ td]* <td> .*'],
  ])('finds the pivots of %s', (source, result) => {
    expect(maximized(source)).toBe(result);
  });

  it('uses a pivot whose stretch needs automata', () => {
    expect(maximized('(q p)* p r <s> .*', { method: 'pivots' })).toBe('[^ r]* r [^ s]* <s> .*');
    expect(maximized('a (q p)* <p> .*')).toMatch(/^\[\^ a\]\* a /);
  });

  it('keeps the pivots at the far ends when both sides are needed', () => {
    const result = maximize(parseExpression('a b (p | p p) <p> (p | p p p) c d'));
    expect(positionsOf(result, tokensOfWord('x b p p p c y'.split(' ')))).toEqual([3]);
    expect(maximalityOf(result)).toBeNull();
  });

  it('refuses what it cannot do', () => {
    expect(() => maximized('p? <p> .*')).toThrow(code('ambiguous'));
    expect(() => maximized('(q p q p)* <p> .*', { method: 'left-filtering' })).toThrow(code('not-applicable'));
    expect(() => maximized('(q p)* <p> .*', { maxDepth: 1 })).toThrow(code('result-too-large'));
    expect(() => maximized('q <p>', { method: 'best' })).toThrow(code('invalid-option'));
    expect(() => maximized('q <p>', { alphabet: ['p'] })).toThrow(code('unknown-symbol'));
    expect(() => maximized('q <p>', { maxStates: 0 })).toThrow(code('invalid-option'));
  });
});

describe('the order', () => {
  it.each([
    ['q p <p> .*', '[^ p]* p [^ p]* <p> .*', 'narrower'],
    ['<[p q]>', '<p>', 'wider'],
    ['p <p> p p p', 'p p <p> p p', 'incomparable'],
    ['(p | p p)* <q>', 'p* <q> ()', 'equivalent'],
  ])('of %s and %s is %s', (first, second, order) => {
    expect(compareExpressions(parseExpression(first), parseExpression(second)).order).toBe(order);
  });
});

it('the filtering operator keeps the words with that many marks', () => {
  fc.assert(
    fc.property(expressionsOver(PQ, 2), smallWord, fc.nat(3), ({ left }, word, count) => {
      const kept = matches(left, word) && word.filter(({ name }) => name === 'p').length === count;
      expect(matches(filterByCount(left, [{ name: 'p' }], count), word)).toBe(kept);
    }),
  );
});

it('a drawing labels the mark and the classes', () => {
  const dot = expressionToDot(parseExpression('[^ {.a}]* <{.a}> q'));
  expect([...dot.matchAll(/label="(.*)"/g)].map(([, label]) => label)).toEqual(['[^ {.a}]', '<{.a}>', 'q']);
});

describe('the budget', () => {
  const dots = '. '.repeat(30);

  it('is not needed to find an ambiguity in an expression whose DFA is exponential', () => {
    expect(ambiguityOf(parseExpression(`.* p ${dots} <q> .*`), { maxStates: 1000 })).not.toBeNull();
  });

  it('stops an exponential automaton', () => {
    expect(() => ambiguityOf(parseExpression(`(.* - .* p ${dots}) <q> .*`), { maxStates: 1000 })).toThrow(
      code('state-budget'),
    );
  });

  it('stops exponentially many classes of tokens', () => {
    const classes = Array.from({ length: 30 }, (_, at) => `{.c${at}}?`).join(' ');
    expect(() => ambiguityOf(parseExpression(`${classes} <p> ${classes}`), { maxStates: 1000 })).toThrow(
      code('state-budget'),
    );
  });
});
