import { checkLimit, ExpressionError } from './errors.js';
import type { ParseOptions } from './scanner.js';

export interface BudgetOptions {
  /** The most states of any one automaton or search, and the most classes of tokens. Default 100,000. */
  readonly maxStates?: number;
}

/** `maxLength` and `maxDepth` bound results, so that the parser can read them back under the same limits. */
export interface TheoryOptions extends BudgetOptions, ParseOptions {
  /** Every name that a token can have. Default: those in the expression, and any other. */
  readonly alphabet?: readonly string[];
}

/** Reached within seconds, and far above what the tokens of a page need. */
const DEFAULT_MAX_STATES = 100_000;

export function maxStatesOf({ maxStates = DEFAULT_MAX_STATES }: BudgetOptions): number {
  checkLimit('maxStates', maxStates, Number.MAX_SAFE_INTEGER);
  return maxStates;
}

export function overBudget(what: string, maxStates: number): ExpressionError {
  return new ExpressionError(
    'state-budget',
    `The expression needs more than ${maxStates.toLocaleString('en')} ${what}. Simplify it or raise maxStates.`,
  );
}

/** The result of one way among several, or undefined if it grew too large, so that the next can be tried. */
export function ifAffordable<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof ExpressionError && ['state-budget', 'result-too-large'].includes(error.code)) return undefined;
    throw error;
  }
}
