// Pivot maximization (Theorem 6.6): cut the left side at single tokens q so that each stretch `E <q> .*` is
// unambiguous, and maximize the stretches one by one.
import { isUnambiguous } from './ambiguity.js';
import { gap } from './chain.js';
import { ANY_WORD, type Expression, type Regex, sequence } from './expression.js';
import { maximizedGenerally } from './general.js';
import { jumpsFrom, type Step, stepsOf } from './jumps.js';
import type { TheoryOptions } from './options.js';

/** Each try is a quadratic test. Past these the rest is one stretch, which is unambiguous if any cut of it is. */
const MAX_PIVOT_TRIES = 32;

/** Undefined if the right side cannot be widened to `.*`. */
export function maximizedByPivots(expression: Expression, options: TheoryOptions): Expression | undefined {
  const steps = stepsOf(expression);
  const parts: Regex[] = [];
  let from = scan(steps, 0, parts);
  while (from < steps.length) {
    const next = nextStretch(steps, from, options);
    if (!next) return undefined;
    // This is what Algorithm 6.2 gives where it applies, and it needs no bound on the number of pivots.
    parts.push(maximizedGenerally(next.stretch, options).left, steps[next.pivot].regex);
    from = scan(steps, next.pivot + 1, parts);
  }
  return { left: sequence(parts.slice(0, -1)), mark: expression.mark, right: ANY_WORD };
}

/**
 * Widens the start of the left side to a chain, as far as pivots lead. The result is no longer tied to how a page
 * begins, and is far smaller for the general construction to finish.
 */
export function withChainedStart(expression: Expression): Expression {
  const steps = stepsOf(expression);
  const parts: Regex[] = [];
  const rest = steps.slice(scan(steps, 0, parts)).map(({ regex }) => regex);
  return { ...expression, left: sequence([...parts, ...rest].slice(0, -1)) };
}

/** Adds a gap and a landmark for each pivot that needs no automaton, and gives the step after the last. */
function scan(steps: readonly Step[], from: number, parts: Regex[]): number {
  const pivots = jumpsFrom(steps, from);
  for (const at of pivots) parts.push(gap(steps[at].landmark ?? []), steps[at].regex);
  return (pivots.at(-1) ?? from - 1) + 1;
}

/** The shortest unambiguous stretch, since what automata make of a long one is hard to read. */
function nextStretch(steps: readonly Step[], from: number, options: TheoryOptions) {
  let tries = 0;
  for (let pivot = from; pivot < steps.length; pivot++) {
    const mark = steps[pivot].landmark;
    if (!mark || (++tries > MAX_PIVOT_TRIES && pivot < steps.length - 1)) continue;
    const stretch = { left: sequence(steps.slice(from, pivot).map(({ regex }) => regex)), mark, right: ANY_WORD };
    if (isUnambiguous(stretch, options)) return { stretch, pivot };
  }
  return undefined;
}
