import type { Algebra } from '@ternary/automata';
import { requireUnambiguous } from './ambiguity.js';
import { asChain } from './chain.js';
import { mirroredSides, rivals } from './conflicts.js';
import { narrow, UNCONSTRAINED } from './constraint.js';
import type { Expression } from './expression.js';
import { partsOf, type Sides, type Witness, withLanguages } from './languages.js';
import type { TheoryOptions } from './options.js';

/** A word that a side does not match, and could match with the expression still unambiguous. */
export interface Addition extends Witness {
  readonly side: 'left' | 'right';
}

/**
 * Null if the expression is maximal, and otherwise a shortest word that one side could gain. PSPACE-complete
 * (Theorem 5.10), but immediate for a chain. Throws `ambiguous` if the expression is.
 */
export function maximalityOf(expression: Expression, options: TheoryOptions = {}): Addition | null {
  requireUnambiguous(expression, options);
  if (isMaximalChain(expression, options)) return null;
  return withLanguages(partsOf(expression), options, (languages) => {
    const { algebra } = languages;
    const sides = languages.sidesOf(expression);
    const left = addableOnTheLeft(algebra, sides);
    if (left) return { side: 'left', ...languages.witness(left) };
    const right = addableOnTheLeft(algebra, mirroredSides(algebra, sides));
    return right ? { side: 'right', ...languages.witness(right.reverse()) } : null;
  });
}

/**
 * Proposition 5.6 asks whether (E1·p·E2)/(p·E2) is Σ*. That quotient is E1 together with its rivals, except when p·E2
 * is empty; there only this form gives a word that E1 really lacks.
 */
function addableOnTheLeft(algebra: Algebra, sides: Sides): string[] | undefined {
  return algebra.missingWord(algebra.union([sides.left, rivals(algebra, sides)]));
}

/** Every chain is maximal (Proposition 6.5), unless it seeks a landmark that no token is in and so matches nothing. */
export function isMaximalChain(expression: Expression, { alphabet }: TheoryOptions): boolean {
  const tokens = alphabet?.map((name) => ({ ...UNCONSTRAINED, name })) ?? [UNCONSTRAINED];
  const landmarks = asChain(expression)?.landmarks;
  return landmarks?.every((tests) => tests.some((test) => tokens.some((known) => narrow(known, test)))) ?? false;
}
