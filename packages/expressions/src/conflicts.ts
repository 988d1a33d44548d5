// What ambiguity, maximality and maximization share: which prefixes of a page compete for the mark.
import type { Algebra, Automaton } from '@ternary/automata';
import type { Sides } from './languages.js';

/** E2/(p·E2): what can lie between two marks, as far as the right side is concerned. */
export function between(algebra: Algebra, { mark, right }: Sides): Automaton {
  return algebra.rightQuotient(right, algebra.concat([mark, right]));
}

/** C = p·(E2/(p·E2)). By Proposition 5.4, `X <p> E2` is unambiguous exactly when X and X·C are disjoint. */
export function conflicts(algebra: Algebra, sides: Sides): Automaton {
  return algebra.concat([sides.mark, between(algebra, sides)]);
}

/** E1·C ∪ E1/C: the words that would make the expression ambiguous if the left side matched them. */
export function rivals(algebra: Algebra, sides: Sides): Automaton {
  const apart = conflicts(algebra, sides);
  return algebra.union([algebra.concat([sides.left, apart]), algebra.rightQuotient(sides.left, apart)]);
}

export function mirroredSides(algebra: Algebra, { left, mark, right }: Sides): Sides {
  return { left: algebra.reverse(right), mark, right: algebra.reverse(left) };
}
