import { type Algebra, re } from '@ternary/automata';
import { checkExpression } from './arguments.js';
import { asChain } from './chain.js';
import { between } from './conflicts.js';
import { ExpressionError } from './errors.js';
import type { Expression } from './expression.js';
import { liesWithinChain } from './jumps.js';
import { landmarksIn, partsOf, type Sides, type Witness, withLanguages } from './languages.js';
import { maxStatesOf, type TheoryOptions } from './options.js';
import { checkSymbols } from './token-classes.js';
import { mirrored } from './walk.js';

export interface Ambiguity extends Witness {
  /** Two positions that the mark can take in the word, ascending. */
  readonly splits: readonly [number, number];
}

/** A word in which the mark can take two places, or null. Quadratic without `&` and `-` (Theorem 5.5). */
export function ambiguityOf(expression: Expression, options: TheoryOptions = {}): Ambiguity | null {
  checkOptions(expression, options);
  if (asChain(expression) || liesWithinChain(expression) || liesWithinChain(mirrored(expression))) return null;
  return withLanguages(partsOf(expression), options, (languages) => {
    const { algebra } = languages;
    const sides = languages.sidesOf(expression);
    const { left, mark, right } = sides;
    const middle = wordBetweenMarks(algebra, sides);
    if (!middle) return null;
    // Lemma 5.3: the word is α p γ p β. Both parts exist, by the choice of γ.
    const gamma = re.word(middle);
    const head = algebra.commonWord(algebra.concat([left, mark]), algebra.rightQuotient(left, gamma)) as string[];
    const tail = algebra.commonWord(algebra.concat([mark, right]), algebra.leftQuotient(gamma, right)) as string[];
    const splits = [head.length - 1, head.length + middle.length] as const;
    return { ...languages.witness([...head, ...middle, ...tail]), splits };
  });
}

/** Proposition 5.4: a shortest word of (E1·p)\E1 ∩ E2/(p·E2). */
function wordBetweenMarks(algebra: Algebra, sides: Sides): string[] | undefined {
  const { left, mark } = sides;
  return algebra.commonWord(algebra.leftQuotient(algebra.concat([left, mark]), left), between(algebra, sides));
}

export function isUnambiguous(expression: Expression, options: TheoryOptions): boolean {
  return ambiguityOf(expression, options) === null;
}

/** For the shortcuts, which must refuse what the automata would. */
export function checkOptions(expression: Expression, options: TheoryOptions): void {
  checkExpression(expression);
  maxStatesOf(options);
  if (options.alphabet) checkSymbols(landmarksIn(partsOf(expression)), options.alphabet);
}

/** A witness can be as long as a page, and a message should not be. */
const MAX_QUOTED_SYMBOLS = 30;

export function requireUnambiguous(expression: Expression, options: TheoryOptions): void {
  const ambiguity = ambiguityOf(expression, options);
  if (!ambiguity) return;
  const { word, splits } = ambiguity;
  const shown = word.length > MAX_QUOTED_SYMBOLS ? `a word of ${word.length} symbols` : `"${word.join(' ')}"`;
  throw new ExpressionError(
    'ambiguous',
    `The expression is ambiguous: in ${shown} the mark can take positions ${splits.join(' and ')}. Narrow a side first.`,
  );
}
