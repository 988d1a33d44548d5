import { type Algebra, type Automaton, type Language, type Regex as Plain, re } from '@ternary/automata';
import { isUnambiguous } from './ambiguity.js';
import { gap } from './chain.js';
import { ExpressionError } from './errors.js';
import { ANY_WORD, combine, type Expression, type Regex, sequence, setOf } from './expression.js';
import { partsOf, withLanguages } from './languages.js';
import { maxStatesOf, overBudget, type TheoryOptions } from './options.js';
import type { Landmark } from './token-test.js';

/** The parser's default limit on length would not let a larger filter be read back. */
const MAX_COUNT = 100_000;

/** The filtering operator (Definition 6.1): the words of `regex` with exactly `count` tokens in `landmark`. */
export function filterByCount(regex: Regex, landmark: Landmark, count: number): Regex {
  if (!Number.isInteger(count) || count < 0 || count > MAX_COUNT) {
    throw new ExpressionError('invalid-option', `count must be a whole number from 0 to ${MAX_COUNT}, not ${count}.`);
  }
  const rounds = Array.from({ length: count }, () => [setOf(landmark), gap(landmark)]);
  return combine('intersection', [regex, sequence([gap(landmark), ...rounds.flat()])]);
}

/**
 * Algorithm 6.2, after widening the right side to `.*`. Undefined if that makes the expression ambiguous, or if the
 * prefixes F = E/(p·Σ*) hold any number of marks, for then the loop would not end.
 */
export function leftFiltered(expression: Expression, options: TheoryOptions): Expression | undefined {
  const widened = { ...expression, right: ANY_WORD };
  if (!isUnambiguous(widened, options)) return undefined;
  return withLanguages(partsOf(widened), options, (languages) => {
    const { algebra } = languages;
    const { left, mark } = languages.sidesOf(widened);
    const prefixes = algebra.rightQuotient(left, re.concat([mark, re.everything]));
    if (!isBounded(algebra, prefixes, mark)) return undefined;
    const filtered = (count: number): Automaton =>
      algebra.intersection(prefixes, languages.of(filterByCount(ANY_WORD, expression.mark, count)));
    const skip = languages.of(gap(expression.mark));

    let level = filtered(0);
    const parts: Language[] = [left, algebra.difference(skip, level)];
    // Each operation has a budget of its own, so the loop needs one too.
    let room = maxStatesOf(options);
    for (let count = 0; !algebra.isEmpty(level); count++) {
      const next = filtered(count + 1);
      parts.push(algebra.difference(algebra.concat([level, mark, skip]), next));
      level = next;
      room -= level.states.length;
      if (room < 0) throw overBudget('states', maxStatesOf(options));
    }
    return { ...widened, left: languages.write(algebra.minimize(algebra.union(parts))) };
  });
}

/** A word with as many marks as there are states has one on a loop, which can be repeated. */
function isBounded(algebra: Algebra, language: Automaton, mark: Plain): boolean {
  const many = re.concat([re.everything, ...language.states.flatMap(() => [mark, re.everything])]);
  return algebra.commonWord(language, many) === undefined;
}
