import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { commonSubsequence } from '../src/common-subsequence.js';
import {
  ambiguityOf,
  asChain,
  compareExpressions,
  disambiguate,
  type Expression,
  type MarkedWord,
  maximalityOf,
  maximize,
  merge,
  parseExpression,
  parseWord,
  positionsOf,
  printExpression,
  tokensOfWord,
} from '../src/index.js';
import { expressionsOver } from './arbitraries.js';
import { extractions } from './brute-force.js';

const code = (name: string) => expect.objectContaining({ name: 'ExpressionError', code: name });
const words = (...sources: string[]) => sources.map((source) => parseWord(source));
const positions = (expression: Expression, { word }: MarkedWord) => extractions(expression, tokensOfWord(word));
const order = (expression: Expression, source: string) => compareExpressions(expression, parseExpression(source)).order;

const side = fc.array(fc.constantFrom('p', 'q', 'r'), { maxLength: 4 });
const markedWord = fc
  .tuple(side, side)
  .map(([before, after]) => ({ word: [...before, 'p', ...after], mark: before.length }));

describe('merge', () => {
  it('and maximize give the expressions of section 7', () => {
    const rows = 'TR TD /TD TD /TD /TR TR TD /TD TD /TD /TR';
    const merged = merge(
      words(
        'P H1 /H1 P FORM INPUT <INPUT> P INPUT INPUT /FORM',
        `TABLE ${rows} FORM TR TD INPUT /TD TD <INPUT> /TD TD INPUT /TD /TR /FORM /TABLE`,
      ),
    );
    expect(printExpression(merged)).toBe(`(P H1 /H1 P | TABLE ${rows}) FORM (TR TD)? INPUT (/TD TD)? <INPUT> .*`);
    expect(order(maximize(merged), '[^ FORM]* FORM [^ INPUT]* INPUT [^ INPUT]* <INPUT> .*')).toBe('equivalent');
  });

  it("extracts every word's mark", () => {
    fc.assert(
      fc.property(fc.array(markedWord, { minLength: 1, maxLength: 4 }), (marked) => {
        const merged = merge(marked);
        for (const each of marked) expect(positions(merged, each)).toContain(each.mark);
      }),
    );
  });

  it('merges the right side when the left does not settle the mark, and unites the marks', () => {
    expect(printExpression(merge(words('<li> /ul', 'li li <li> /ul')))).toBe('(li li)? <li> /ul');
    expect(printExpression(merge(words('a <h1>', 'a <h2>')))).toBe('a <[h1 h2]> .*');
  });

  it('aligns on a longest common subsequence', () => {
    const slow = (a: number[], b: number[]): number => {
      if (a.length === 0 || b.length === 0) return 0;
      return a[0] === b[0] ? 1 + slow(a.slice(1), b.slice(1)) : Math.max(slow(a.slice(1), b), slow(a, b.slice(1)));
    };
    const numbers = fc.array(fc.nat(3), { maxLength: 10 });
    fc.assert(
      fc.property(numbers, numbers, (a, b) => {
        const common = commonSubsequence(a, b);
        expect([common.length, slow(common, a), slow(common, b)]).toEqual(Array(3).fill(slow(a, b)));
      }),
    );
  });

  it('takes pages of thousands of overlapping tests to a short chain', () => {
    const pages = fc.sample(fc.array(fc.nat(40), { minLength: 3000, maxLength: 3000 }), 3).map((noise) => {
      const filler = noise.map((kind) => ({ name: 'div', classes: [`c${kind}`] }));
      return { word: [...filler, { text: 'Weight' }, '/dt', 'dd', ...filler.slice(0, 500)], mark: 3002 };
    });
    const result = maximize(disambiguate(merge(pages), { examples: pages }));
    expect(asChain(result)?.landmarks).toEqual([[{ text: 'Weight' }], [{ name: 'dd' }]]);
    for (const { word, mark } of pages) expect(positionsOf(result, tokensOfWord(word))).toEqual([mark]);
  });

  it('and disambiguate refuse a result that could not be read back', () => {
    const examples = words('a b c <p>');
    const tooLarge = expect.objectContaining({ code: 'result-too-large' });
    expect(() => merge(examples, { maxLength: 5 })).toThrow(tooLarge);
    expect(() => disambiguate(parseExpression('<p>'), { examples }, { maxLength: 5 })).toThrow(tooLarge);
  });

  it('refuses no words, a mark outside its word, and a word past the limit', () => {
    expect(() => merge([])).toThrow(code('invalid-word'));
    expect(() => merge(words('p q'))).toThrow(code('invalid-word'));
    expect(() => merge(words('p <q>'), { maxWordLength: 1 })).toThrow(code('too-long'));
  });
});

describe('disambiguate', () => {
  it.each([
    ['.* <p> .*', ['q <p> p'], [], '[^ p]* <p> .*'],
    ['.* <p> .*', ['p q <p> q'], [], '.* <p> [^ p]*'],
    ['.* <p> .*', ['p q <p> p', 'r p p q <p> r p'], [], '(.* q - .* q p .*) <p> .*'],
    ['[^ p]* <p> .*', ['a b <p>'], ['b a <p>'], '([^ p]* b) <p> .*'],
    ['q <p>', [], ['q <p>'], '(. - .) <p>'],
  ])('narrows %s for %j and against %j', (source, examples, counterexamples, result) => {
    const evidence = { examples: words(...examples), counterexamples: words(...counterexamples) };
    expect(order(disambiguate(parseExpression(source), evidence), result)).toBe('equivalent');
  });

  it('returns an expression that already fits', () => {
    const expression = parseExpression('q <p> .*');
    expect(disambiguate(expression, { examples: words('q <p> p') })).toBe(expression);
  });

  it('refuses the middle row, which is not regular', () => {
    const examples = words('TR <TR> TR', 'TR TR <TR> TR TR');
    expect(() => disambiguate(merge(examples), { examples })).toThrow(code('inseparable'));
  });

  it('fits the evidence whenever anything does, and maximizing keeps the examples', () => {
    const some = (minLength: number) => fc.array(markedWord, { minLength, maxLength: 3 });
    const expressions = expressionsOver([{ name: 'p' }, { name: 'q' }], 2);
    fc.assert(
      fc.property(expressions, some(1), some(0), (expression, examples, counterexamples) => {
        const pairings = examples.flatMap((a) =>
          examples.map((b) => ({ text: [...a.word.slice(0, a.mark), ...b.word.slice(b.mark)].join(''), mark: a.mark })),
        );
        const impossible = pairings.some(
          ({ text, mark }) =>
            pairings.some((other) => other.text === text && other.mark !== mark) ||
            counterexamples.some((other) => other.word.join('') === text && other.mark === mark),
        );
        const run = () => disambiguate(expression, { examples, counterexamples });
        if (impossible) return void expect(run).toThrow(code('inseparable'));
        const result = parseExpression(printExpression(run()));
        expect(ambiguityOf(result)).toBeNull();
        for (const each of counterexamples) expect(positions(result, each)).not.toContain(each.mark);
        const maximal = maximize(result);
        expect(maximalityOf(maximal)).toBeNull();
        for (const each of examples)
          expect([positions(result, each), positions(maximal, each)]).toEqual([[each.mark], [each.mark]]);
      }),
      { numRuns: 150 },
    );
  });
});

describe('parseWord', () => {
  it('reads symbols, tests and one mark', () => {
    expect(parseWord("dt 'Weight' < {dd.a} >")).toEqual({
      word: [{ name: 'dt' }, { text: 'Weight' }, { name: 'dd', classes: ['a'] }],
      mark: 2,
    });
    expect(parseWord('')).toEqual({ word: [], mark: -1 });
  });

  it.each([
    ['p* q', 2],
    ['<p> <q>', 5],
    ['<p q', 4],
  ])('points at the fault in %s', (source, column) => {
    expect(() => parseWord(source)).toThrow(expect.objectContaining({ code: 'syntax', column }));
  });
});
