import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Algebra, type Automaton, anyOf, formatRegex, noneOf, parseRegex, type Regex, re } from '../src/index.js';
import { matches, regexes, type World, worlds } from './brute-force.js';

function forAll(check: (world: World, a: Regex, b: Regex) => void): void {
  fc.assert(fc.property(worlds, regexes(3), regexes(3), check), { numRuns: 200 });
}

function expectLanguage({ words }: World, automaton: Automaton, member: (word: string[]) => boolean): void {
  expect(words.filter((word) => automaton.accepts(word) !== member(word))).toEqual([]);
}

function expectShortest({ words }: World, witness: string[] | undefined, member: (word: string[]) => boolean): void {
  const first = words.find(member);
  if (first) expect(witness).toHaveLength(first.length);
  if (witness) expect(member(witness)).toBe(true);
}

describe('constructions, against the definitions', () => {
  it('compiles, determinizes and minimizes', () => {
    forAll((world, a) => {
      const { algebra } = world;
      const dfas = [algebra.determinize(a), algebra.minimize(a)];
      for (const automaton of [algebra.compile(a), ...dfas]) expectLanguage(world, automaton, (w) => matches(a, w));
      for (const dfa of dfas) expect(dfa.deterministic).toBe(true);
    });
  });

  it('combines automata', () => {
    forAll((world, a, b) => {
      const { algebra } = world;
      const [x, y] = [algebra.minimize(a), algebra.compile(b)];
      const cases: [Automaton, Regex][] = [
        [algebra.union([x, y]), re.union([a, b])],
        [algebra.concat([x, y, x]), re.concat([a, b, a])],
        [algebra.star(x), re.star(a)],
        [algebra.intersection(x, y), re.intersection([a, b])],
        [algebra.difference(y, x), re.difference(b, a)],
        [algebra.complement(y), re.difference(re.everything, b)],
      ];
      for (const [automaton, regex] of cases) expectLanguage(world, automaton, (word) => matches(regex, word));
      expectLanguage(world, algebra.reverse(y), (word) => matches(b, word.toReversed()));
    });
  });

  it('takes both quotients', () => {
    forAll((world, a, b) => {
      const { algebra, symbols } = world;
      const [x, y] = [algebra.minimize(a), algebra.minimize(b)];
      // Runs both DFAs over every word of `b`, however long, to see where it can leave `a`.
      const ends = (from: number): number[] => {
        const pairs = new Map([[`${from},0`, [from, 0]]]);
        for (const [i, j] of pairs.values()) {
          for (const symbol of symbols) {
            const [k, l] = [x.target(i, symbol), y.target(j, symbol)];
            if (k !== undefined && l !== undefined) pairs.set(`${k},${l}`, [k, l]);
          }
        }
        return [...pairs.values()].filter(([, j]) => y.states[j].accepting).map(([i]) => i);
      };
      const run = (from: number[], word: string[]): number[] => word.reduce((at, symbol) => x.step(at, symbol), from);
      const accepted = (states: number[]): boolean => states.some((state) => x.states[state].accepting);
      expectLanguage(world, algebra.leftQuotient(b, a), (word) => accepted(run(ends(0), word)));
      expectLanguage(world, algebra.rightQuotient(a, b), (word) => accepted(run([0], word).flatMap(ends)));
    });
  });

  it('counts as many states as Moore’s refinement', () => {
    forAll(({ algebra, symbols }, a) => {
      const dfa = algebra.determinize(a);
      const states = new Set<number | undefined>([0]);
      const next = (state: number | undefined): (number | undefined)[] =>
        symbols.map((symbol) => (state === undefined ? undefined : dfa.target(state, symbol)));
      for (const state of states) for (const to of next(state)) states.add(to);
      let classes = new Map([...states].map((s) => [s, Number(s !== undefined && dfa.states[s].accepting)]));
      for (let round = 0; round < states.size; round++) {
        const keys = [...states].map((s) => [s, ...next(s)].map((to) => classes.get(to)).join());
        classes = new Map([...states].map((s, i) => [s, keys.indexOf(keys[i])]));
      }
      expect(algebra.minimalSize(a)).toBe(new Set(classes.values()).size);
    });
  });

  it('gives equal languages the same minimal DFA', () => {
    forAll(({ algebra }, a, b) => {
      const same = re.union([re.difference(a, b), re.intersection([b, a])]);
      expect(algebra.minimize(same).states).toEqual(algebra.minimize(a).states);
    });
  });

  it('keeps an NFA linear in its expression', () => {
    const { states } = new Algebra().compile(parseRegex(Array.from({ length: 500 }, (_, i) => `s${i}*`).join(' ')));
    expect(states).toHaveLength(500);
    expect(states.flatMap((state) => [...state.transitions, ...state.epsilons])).toHaveLength(999);
  });
});

describe('decisions', () => {
  it('finds shortest witnesses', () => {
    forAll((world, a, b) => {
      const { algebra } = world;
      expectShortest(world, algebra.shortestWord(a), (word) => matches(a, word));
      expectShortest(world, algebra.missingWord(a), (word) => !matches(a, word));
      expectShortest(world, algebra.commonWord(a, b), (word) => matches(a, word) && matches(b, word));
      expectShortest(world, algebra.wordOutside(a, b), (word) => matches(a, word) && !matches(b, word));
      expectShortest(world, algebra.distinguishingWord(a, b), (word) => matches(a, word) !== matches(b, word));
    });
  });

  it('agrees with the eager constructions beyond the words that can be listed', () => {
    const property = fc.property(worlds, regexes(4), regexes(4), regexes(2), ({ algebra }, a, b, c) => {
      const [x, y] = [re.concat([a, c, b]), re.concat([a, re.star(re.union([b, re.symbol('p')]))])];
      const outside = algebra.shortestWord(algebra.difference(x, algebra.minimize(y)));
      expect(algebra.wordOutside(x, y)?.length).toBe(outside?.length);
      expect(algebra.isSubset(x, y)).toBe(outside === undefined);
      expect(algebra.isUniversal(y)).toBe(algebra.isEmpty(algebra.complement(y)));
    });
    fc.assert(property, { numRuns: 200 });
  });
});

describe('alphabets', () => {
  it('leaves nothing outside a closed alphabet', () => {
    const algebra = new Algebra({ alphabet: ['p'] });
    expect(algebra.isEmpty(parseRegex('[^ p] | q'))).toBe(true);
    expect(algebra.isUniversal(parseRegex('p*'))).toBe(true);
    expect(algebra.compile(re.everything).accepts(['q'])).toBe(false);
    expect(new Algebra({ alphabet: [] }).isUniversal(re.epsilon)).toBe(true);
  });

  it('names an unmentioned symbol of the open alphabet', () => {
    expect(new Algebra().missingWord(parseRegex('(p | other)*'))).toEqual(['other2']);
    expect(new Algebra({ otherSymbol: 'X' }).missingWord(parseRegex('p*'))).toEqual(['X']);
  });

  it('keeps the language of an automaton from another alphabet', () => {
    const closed = new Algebra({ alphabet: ['p', 'q', 'r'] });
    const open = new Algebra();
    expect(formatRegex(open.toRegex(closed.compile(parseRegex('[^ p]'))))).toBe('q | r');
    expect(closed.isEmpty(open.compile(parseRegex('[^ p q r]')))).toBe(true);
  });

  it('spends one transition on thousands of symbols', () => {
    const alphabet = Array.from({ length: 5000 }, (_, i) => `s${i}`);
    const algebra = new Algebra({ alphabet });
    const { states } = algebra.minimize(re.star(re.union(alphabet.slice(1).map(re.symbol))));
    expect(states).toEqual([{ accepting: true, epsilons: [], transitions: [{ on: noneOf(['s0']), to: 0 }] }]);
  });

  it('partitions the alphabet', () => {
    const blocks = new Algebra().partition([anyOf(['a', 'b', 'c']), noneOf(['c'])]);
    expect(blocks.map(({ set }) => set)).toEqual([anyOf(['a', 'b']), anyOf(['c']), noneOf(['a', 'b', 'c'])]);
  });
});

describe('automata of the caller’s own', () => {
  it('explores a state function', () => {
    forAll((world, a) => {
      const nfa = world.algebra.compile(a);
      const dfa = world.algebra.explore({
        start: nfa.closure([nfa.start]),
        key: (states) => states.toSorted().join(),
        accepting: (states) => states.some((state) => nfa.states[state].accepting),
        sets: (states) => states.flatMap((state) => nfa.states[state].transitions.map(({ on }) => on)),
        next: (states, symbol) => nfa.step(states, symbol),
      });
      expect(dfa.deterministic).toBe(true);
      expectLanguage(world, dfa, (word) => matches(a, word));
    });
  });

  it('keeps the language of any table, epsilon cycles and useless states included', () => {
    const target = fc.nat(4);
    const state = fc.record({
      accepting: fc.boolean(),
      transitions: fc.array(fc.record({ on: fc.subarray(['p', 'q']).map(anyOf), to: target }), { maxLength: 2 }),
      epsilons: fc.array(target, { maxLength: 2 }),
    });
    const property = fc.property(worlds, fc.array(state, { minLength: 5, maxLength: 5 }), (world, table) => {
      const accepts = (word: string[]): boolean => {
        const places = new Map([['2,0', [2, 0]]]);
        for (const [at, read] of places.values()) {
          if (read === word.length && table[at].accepting) return true;
          for (const to of table[at].epsilons) places.set(`${to},${read}`, [to, read]);
          for (const { on, to } of table[at].transitions) {
            if (on.symbols.includes(word[read])) places.set(`${to},${read + 1}`, [to, read + 1]);
          }
        }
        return false;
      };
      const automaton = world.algebra.fromStates(table, 2);
      expectLanguage(world, automaton, accepts);
      expect(world.algebra.isEquivalent(world.algebra.toRegex(automaton), automaton)).toBe(true);
    });
    fc.assert(property, { numRuns: 300 });
  });
});
