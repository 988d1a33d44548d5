import { checkExpression, checkTokens } from './arguments.js';
import { ExpressionError } from './errors.js';
import { combine, type Expression, operands, type Regex } from './expression.js';
import { printTest } from './print-test.js';
import { type Landmark, passes, type Token } from './token-test.js';

/**
 * `[^ q1]* q1 … [^ p]* <p> .*`, or from the end its mirror image, `.* <p> [^ p]* … q1 [^ q1]*`. Each gap skips exactly
 * the complement of its landmark, which makes a chain unambiguous and lets it run without backtracking.
 */
export interface Chain {
  readonly from: 'start' | 'end';
  /** In the order they are sought; the last one is the mark. */
  readonly landmarks: readonly Landmark[];
}

/** Gives the first position in `from..to-1` (the last, when `backward`) whose token is in the landmark, or -1. */
export type Seek = (landmark: Landmark, from: number, to: number, backward: boolean) => number;

/** Runs a chain over positions `from..to-1`: the position of the mark, or -1. `seek` never gets an empty range. */
export function runChain(chain: Chain, from: number, to: number, seek: Seek): number {
  const backward = chain.from === 'end';
  let start = from;
  let end = to;
  let position = -1;
  for (const landmark of chain.landmarks) {
    position = start < end ? seek(landmark, start, end, backward) : -1;
    if (position < 0) return -1;
    if (backward) end = position;
    else start = position + 1;
  }
  return position;
}

/** The position that a chain extracts from the tokens, or -1. Looks at each token at most once. */
export function matchChain(chain: Chain, tokens: readonly Token[]): number {
  checkTokens(tokens);
  return runChain(chain, 0, tokens.length, (landmark, from, to, backward) => {
    for (let at = backward ? to - 1 : from; at >= from && at < to; at += backward ? -1 : 1) {
      if (landmark.some((test) => passes(tokens[at], test))) return at;
    }
    return -1;
  });
}

export function fromChain({ from, landmarks }: Chain): Expression {
  const mark = landmarks.at(-1);
  if (!mark) throw new ExpressionError('empty-chain', 'The chain has no landmarks. Give it at least one, its mark.');
  const steps = landmarks.flatMap((tests): Regex[] => [gap(tests), { kind: 'set', negated: false, tests }]);
  steps.pop();
  return from === 'start'
    ? { left: combine('concatenation', steps), mark, right: gap([]) }
    : { left: gap([]), mark, right: combine('concatenation', steps.reverse()) };
}

/**
 * The chain that an expression spells, or null. Grouping and the order within sets do not matter, and `(q | r)` counts
 * as `[q r]`; but an expression that is merely equivalent to a chain is not recognised.
 */
export function asChain(expression: Expression): Chain | null {
  checkExpression(expression);
  const { left, mark, right } = expression;
  const forward = skips(right, []) && readLandmarks(operands(left, 'concatenation'), mark);
  if (forward) return { from: 'start', landmarks: forward };
  const backward = skips(left, []) && readLandmarks(operands(right, 'concatenation').reverse(), mark);
  return backward ? { from: 'end', landmarks: backward } : null;
}

/** `[^ tests]*`. */
export function gap(tests: Landmark): Regex {
  return { kind: 'star', body: { kind: 'set', negated: true, tests } };
}

/** Reads gap, landmark, gap, …, gap, where the last gap leads to the mark. */
function readLandmarks(steps: readonly Regex[], mark: Landmark): Landmark[] | null {
  if (steps.length % 2 === 0) return null;
  const landmarks: Landmark[] = [];
  for (let at = 0; at < steps.length; at += 2) {
    const landmark = at + 1 < steps.length ? asLandmark(steps[at + 1]) : mark;
    if (!landmark || !skips(steps[at], landmark)) return null;
    landmarks.push(landmark);
  }
  return landmarks;
}

/** The tests of a set, or of a union of sets, none negated. */
export function asLandmark(regex: Regex): Landmark | null {
  const sets: Landmark[] = [];
  for (const choice of operands(regex, 'union')) {
    if (choice.kind !== 'set' || choice.negated) return null;
    sets.push(choice.tests);
  }
  return sets.flat();
}

/** Whether `regex` is `[^ landmark]*`. */
function skips(regex: Regex, landmark: Landmark): boolean {
  if (regex.kind !== 'star' || regex.body.kind !== 'set' || !regex.body.negated) return false;
  const skipped = new Set(regex.body.tests.map(printTest));
  const sought = new Set(landmark.map(printTest));
  return skipped.size === sought.size && [...sought].every((key) => skipped.has(key));
}
