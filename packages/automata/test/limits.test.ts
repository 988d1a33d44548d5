import { describe, expect, it } from 'vitest';
import { Algebra, formatRegex, noneOf, parseRegex, type Regex, re } from '../src/index.js';

const dots = (count: number): Regex => parseRegex(`.* p${' .'.repeat(count)}`);
const coded = (code: string): Error => expect.objectContaining({ name: 'AutomataError', code });

describe('the state budget', () => {
  const small = new Algebra({ maxStates: 200 });

  it('reports what was needed and supplied, and the way out', () => {
    expect(() => small.determinize(dots(30))).toThrow(expect.objectContaining({ needed: 201, supplied: 200 }));
    expect(() => small.determinize(dots(30))).toThrow(/^determinize needs .* Raise maxStates/);
  });

  const cycle = (length: number): Regex => re.star(re.word(Array(length).fill('p')));
  const targets = [...Array(40).keys()];
  const dense = small.fromStates(
    targets.map(() => ({ accepting: true, transitions: targets.map((to) => ({ on: noneOf([]), to })) })),
  );
  const doubled = Array.from({ length: 60 }).reduce<Regex>((regex) => re.union([regex, regex]), re.any);
  it.each<[string, () => unknown]>([
    ['compile', () => small.compile(cycle(300))],
    ['a shared subexpression', () => small.compile(doubled)],
    ['complement', () => small.complement(dots(30))],
    ['minimize', () => small.minimize(dots(30))],
    ['intersection', () => small.intersection(cycle(19), cycle(20))],
    ['a search of pairs', () => small.commonWord(cycle(197), re.concat([cycle(196), re.symbol('q')]))],
    ['a quotient', () => small.leftQuotient(dense, dense)],
    ['inclusion', () => small.wordOutside(cycle(19), re.union([cycle(20), re.star(re.symbol('p'))]))],
    [
      'explore',
      () => small.explore({ start: 0, key: String, accepting: () => true, sets: () => [], next: (n) => n + 1 }),
    ],
  ])('stops %s', (_, run) => {
    expect(run).toThrow(coded('state-budget'));
  });

  it('is not spent on a DFA that a question does not need', () => {
    const algebra = new Algebra({ maxStates: 5000 });
    expect(algebra.missingWord(dots(30))).toEqual([]);
    expect(algebra.isEquivalent(dots(30), dots(30))).toBe(true);
    expect(algebra.distinguishingWord(dots(30), dots(31))).toHaveLength(31);
    expect(algebra.isUniversal(algebra.rightQuotient(dots(30), re.everything))).toBe(true);
    expect(algebra.isEmpty(algebra.difference(parseRegex('p q*'), dots(30)))).toBe(false);
    expect(formatRegex(algebra.toRegex(dots(30)))).toBe(formatRegex(dots(30)));
  });

  it('searches pairs of automata too large for a table of all pairs', () => {
    const word = Array.from({ length: 12_000 }, (_, i) => `s${i % 7}`);
    expect(new Algebra().commonWord(re.word(word), re.word(word))).toEqual(word);
  });
});

describe('other limits', () => {
  it('refuses an expression that grows too long', () => {
    const algebra = new Algebra({ maxRegexSize: 20 });
    expect(() => algebra.toRegex(parseRegex('.* a .* & .* b .* & .* c .* & .* d .*'))).toThrow(
      coded('regex-too-large'),
    );
  });

  it('takes any depth of nesting', () => {
    const text = `${'(p '.repeat(20_000)}q${')?'.repeat(20_000)}`;
    const regex = parseRegex(text);
    expect(formatRegex(regex)).toBe(text);
    expect(new Algebra().compile(regex).accepts(['p', 'p'])).toBe(true);
  });

  it('refuses arguments that make no sense', () => {
    expect(() => new Algebra({ maxStates: Number.NaN })).toThrow(coded('invalid-argument'));
    expect(() => new Algebra().fromStates([{ epsilons: [1] }])).toThrow(coded('invalid-argument'));
    expect(() => new Algebra().compile('p*' as never)).toThrow(coded('invalid-argument'));
  });
});
