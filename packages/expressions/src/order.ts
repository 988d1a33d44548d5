import type { Expression } from './expression.js';
import { partsOf, type Witness, withLanguages } from './languages.js';
import type { TheoryOptions } from './options.js';

/** A word that a part of one expression matches, and the same part of another does not. */
export interface Excess extends Witness {
  readonly part: 'left' | 'mark' | 'right';
}

export interface Comparison {
  /** Of the first: `narrower` when the second generalizes it. */
  readonly order: 'equivalent' | 'narrower' | 'wider' | 'incomparable';
  readonly onlyFirst: Excess | null;
  readonly onlySecond: Excess | null;
}

const PARTS = ['left', 'mark', 'right'] as const;

/** The order of Definition 4.4: inclusion of each side and, since it may be a set, of the mark. */
export function compareExpressions(first: Expression, second: Expression, options: TheoryOptions = {}): Comparison {
  return withLanguages([first, second].flatMap(partsOf), options, (languages) => {
    const [a, b] = [languages.sidesOf(first), languages.sidesOf(second)];
    const excess = (sides: typeof a, others: typeof a): Excess | null => {
      for (const part of PARTS) {
        const word = languages.algebra.wordOutside(sides[part], others[part]);
        if (word) return { part, ...languages.witness(word) };
      }
      return null;
    };
    const [onlyFirst, onlySecond] = [excess(a, b), excess(b, a)];
    if (onlyFirst) return { order: onlySecond ? 'incomparable' : 'wider', onlyFirst, onlySecond };
    return { order: onlySecond ? 'narrower' : 'equivalent', onlyFirst, onlySecond };
  });
}
