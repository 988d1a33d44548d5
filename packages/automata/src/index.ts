/**
 * Regular languages over alphabets of strings.
 *
 *     const algebra = new Algebra({ alphabet: ['p', 'q'] });     // no alphabet: the open one
 *     const left = re.star(re.noneOf(['p']));                    // or parseRegex('[^ p]*')
 *     const rest = algebra.leftQuotient(algebra.concat([left, re.symbol('p')]), left);
 *     algebra.shortestWord(rest);                                // undefined: it is empty
 *     formatRegex(algebra.toRegex(algebra.complement(left)));    // 'q* p .*'
 *
 * - `Algebra` holds every operation. An operand is a `Language`: a `Regex` (plain data, built with `re`) or an
 *   `Automaton` (read-only `states`, and `closure`, `step`, `target` and `accepts` to run it).
 * - `Algebra.explore` and `Algebra.fromStates` make automata of your own, under the same budget.
 * - Every failure is an `AutomataError` with a `code`.
 */
export { Algebra, type AlgebraOptions, DEFAULT_MAX_REGEX_SIZE, DEFAULT_MAX_STATES } from './algebra.js';
export type { Automaton, State, Transition } from './automaton.js';
export type { Language } from './compile.js';
export { type DotOptions, toDot } from './dot.js';
export { AutomataError, type AutomataErrorCode } from './errors.js';
export type { StateFunction } from './explore.js';
export { formatRegex } from './format.js';
export { parseRegex } from './parse.js';
export { type Regex, type RegexConstructors, re } from './regex.js';
export { anyOf, hasSymbol, noneOf, type SymbolSet } from './symbol-set.js';
