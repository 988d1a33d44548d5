// Maximizes any unambiguous expression, which the paper leaves open. With C as in conflicts.ts, let
//
//     X = Σ* − E1/C − X·C
//
// No word of C is empty, so whether a word is in X depends only on its shorter prefixes: X exists and is unique.
// - X contains E1. A word of E1 is not in E1/C, by unambiguity; were it x·c, x would be in E1/C and so not in X.
// - X and X·C are disjoint, so `X <p> E2` is unambiguous.
// - A word outside X is in X/C or X·C, so X cannot grow.
// The mirror image then grows E2. That only grows C, so X still cannot grow.
import type { Algebra, Automaton } from '@ternary/automata';
import { conflicts, mirroredSides } from './conflicts.js';
import type { Expression, Regex } from './expression.js';
import { partsOf, type Sides, withLanguages } from './languages.js';
import type { TheoryOptions } from './options.js';
import { printSide } from './print.js';

/** The expression must be unambiguous. */
export function maximizedGenerally(expression: Expression, options: TheoryOptions): Expression {
  return withLanguages(partsOf(expression), options, (languages) => {
    const { algebra } = languages;
    const sides = languages.sidesOf(expression);
    const left = grownLeft(algebra, sides);
    const right = algebra.isUniversal(sides.right)
      ? sides.right
      : algebra.reverse(grownLeft(algebra, mirroredSides(algebra, { ...sides, left })));
    const written = (grown: Automaton, side: 'left' | 'right'): Regex => {
      const fresh = languages.write(grown);
      const given = expression[side];
      const keep = printSide(given).length <= printSide(fresh).length && algebra.isSubset(grown, sides[side]);
      return keep ? given : fresh;
    };
    return { left: written(left, 'left'), mark: expression.mark, right: written(right, 'right') };
  });
}

interface Reading {
  /** The states of E1/C. */
  readonly early: readonly number[];
  /** The states of C, entered at each shorter prefix that is in X. */
  readonly late: readonly number[];
}

/** X, by a subset construction. */
function grownLeft(algebra: Algebra, sides: Sides): Automaton {
  const apart = conflicts(algebra, sides);
  const tooEarly = algebra.rightQuotient(sides.left, apart);
  const entry = apart.closure([apart.start]);
  const accepts = ({ states }: Automaton, subset: readonly number[]) => subset.some((at) => states[at].accepting);
  const labels = ({ states }: Automaton, subset: readonly number[]) =>
    subset.flatMap((at) => states[at].transitions.map(({ on }) => on));
  const sorted = (subset: number[]) => subset.sort((a, b) => a - b);
  const accepting = ({ early, late }: Reading) => !accepts(tooEarly, early) && !accepts(apart, late);
  const running = (reading: Reading) => (accepting(reading) ? [...reading.late, ...entry] : reading.late);
  return algebra.minimize(
    algebra.explore<Reading>({
      start: { early: sorted(tooEarly.closure([tooEarly.start])), late: [] },
      key: ({ early, late }) => `${early}/${late}`,
      accepting,
      sets: (reading) => [...labels(tooEarly, reading.early), ...labels(apart, running(reading))],
      next: (reading, symbol) => ({
        early: sorted(tooEarly.step(reading.early, symbol)),
        late: sorted(apart.step(running(reading), symbol)),
      }),
    }),
  );
}
