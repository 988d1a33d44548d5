import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Algebra, formatRegex, parseRegex, re, toDot } from '../src/index.js';
import { matches, regexes, worlds } from './brute-force.js';

describe('syntax', () => {
  it('reads back what it prints', () => {
    const property = fc.property(worlds, regexes(3), ({ words }, regex) => {
      const back = parseRegex(formatRegex(regex));
      expect(words.filter((word) => matches(back, word) !== matches(regex, word))).toEqual([]);
    });
    fc.assert(property);
  });

  it('quotes any symbol', () => {
    const property = fc.property(fc.string({ unit: 'binary' }), (symbol) => {
      const regex = re.concat([re.symbol(symbol), re.noneOf([symbol])]);
      expect(parseRegex(formatRegex(regex))).toEqual(regex);
    });
    fc.assert(property);
  });

  it('binds postfix, juxtaposition, &, - and | in that order', () => {
    expect(parseRegex('a | b - c - d & e /F*')).toEqual(parseRegex('a | ((b - c) - (d & (e (/F*))))'));
  });

  it.each([
    ['', 1],
    ['p |', 4],
    ['p (q', 3],
    ['p )', 3],
    ['* p', 1],
    ['[^ p', 5],
    ['[^ .]', 4],
    ['p "q', 3],
    ['"\\x"', 1],
    ['text/html', 5],
    ['"😀" ]', 5],
  ])('refuses %j at column %i', (text, column) => {
    expect(() => parseRegex(text)).toThrow(expect.objectContaining({ code: 'syntax', column }));
  });
});

describe('toRegex', () => {
  it('keeps the language', () => {
    const property = fc.property(worlds, regexes(4), fc.boolean(), ({ algebra }, regex, minimal) => {
      const automaton = minimal ? algebra.minimize(regex) : algebra.compile(regex);
      fc.pre(automaton.states.length < 20);
      expect(algebra.distinguishingWord(algebra.toRegex(automaton), regex)).toBeUndefined();
    });
    fc.assert(property, { numRuns: 1000 });
  });

  const algebra = new Algebra();
  const throughDfa = (text: string): string => formatRegex(algebra.toRegex(algebra.minimize(parseRegex(text))));

  it.each([
    '()',
    '(. - .)',
    '.*',
    'p+',
    '(p q)+',
    '(q p)*',
    'p? q',
    'p* q* r*',
    '[^ p]* p',
    '[^ p]* q',
    '.* p . . .',
    '.* p q .*',
    '[^ p]* q [^ r]* s',
    '[^ FORM]* FORM [^ INPUT]* INPUT [^ INPUT]*',
    'TR (TD /TD)* /TR',
  ])('recovers %s from its minimal DFA', (text) => {
    expect(throughDfa(text)).toBe(text);
  });

  it.each([
    ['.* - .* p .*', '[^ p]*'],
    ['(p* q*)*', '(p | q)*'],
    ['() | p p*', 'p*'],
    ['a b c | a d c', 'a (b | d) c'],
  ])('shortens %s to %s', (text, short) => {
    expect(throughDfa(text)).toBe(short);
  });
});

describe('toDot', () => {
  it('draws states, sets and epsilon moves, and escapes labels', () => {
    const automaton = new Algebra().compile(parseRegex('[^ p]* "a&b"*'));
    expect(toDot(automaton, { name: 'g' })).toBe(String.raw`digraph "g" {
  rankdir=LR;
  node [shape=circle];
  start [shape=point];
  start -> 0;
  0 -> 0 [label="[^ p]"];
  0 -> 1 [label="ε", style=dashed];
  1 [shape=doublecircle];
  1 -> 1 [label="\"a&amp;b\""];
}
`);
  });
});

describe('an argument in the wrong form', () => {
  const regex = parseRegex('p q');
  it.each([
    [() => formatRegex(new Algebra().compile(regex) as never), 'invalid-argument', 'toRegex'],
    [() => toDot(regex as never), 'invalid-argument', 'compile or minimize'],
    [() => parseRegex(regex as never), 'invalid-argument', 'as a string'],
    [() => parseRegex('[p q]'), 'syntax', '(p | q)'],
  ])('gets a coded error with the way out (%#)', (call, code, advice) => {
    expect(call).toThrow(expect.objectContaining({ code, message: expect.stringContaining(advice) }));
  });
});
