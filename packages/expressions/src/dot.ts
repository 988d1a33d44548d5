import { Algebra, type Automaton, hasSymbol, re, toDot } from '@ternary/automata';
import { type Expression, setOf } from './expression.js';
import { partsOf, withLanguages, withOurErrors } from './languages.js';
import { ifAffordable, type TheoryOptions } from './options.js';
import { printSide } from './print.js';

/** No class of tokens has this for its number. */
const MARK = 'mark';

/** Graphviz source: an automaton for each side, joined by an edge for the mark. */
export function expressionToDot(expression: Expression, options: TheoryOptions = {}): string {
  return withLanguages(partsOf(expression), options, (languages) => {
    const { algebra } = languages;
    const { left, right } = languages.sidesOf(expression);
    const marked = new Algebra({ alphabet: [...(algebra.alphabet ?? []), MARK], maxStates: algebra.maxStates });
    // The minimal DFA is easier to follow, unless it is the larger.
    const smaller = (side: Automaton): Automaton => {
      const dfa = ifAffordable(() => withOurErrors(options, () => algebra.minimize(side)));
      return dfa && dfa.states.length <= side.states.length ? dfa : side;
    };
    return toDot(marked.concat([smaller(left), re.symbol(MARK), smaller(right)]), {
      name: 'expression',
      label: (set) =>
        hasSymbol(set, MARK) ? `<${printSide(setOf(expression.mark))}>` : printSide(languages.describe(set)),
    }).trimEnd();
  });
}
