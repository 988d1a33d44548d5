// Finds pivots by the form of an expression alone. If no token of a stretch E can be a q, then E lies within `[^ q]*`,
// which is what left-filtering makes of it. That needs only pairs of tests, so overlapping tests cost nothing extra.
import { asLandmark } from './chain.js';
import { type Constraint, narrow, UNCONSTRAINED } from './constraint.js';
import { type Expression, operands, type Regex, setOf } from './expression.js';
import { LastUses, overlaps } from './last-uses.js';
import type { Landmark } from './token-test.js';
import { setsIn } from './walk.js';

/** One factor of the left side, or the mark, which comes last. */
export interface Step {
  readonly regex: Regex;
  /** Its tests, if it is a single token and so may be a pivot. */
  readonly landmark: Landmark | null;
  /** The first step from which a scan for the landmark is sure to stop here and no sooner. */
  readonly reachedFrom: number;
}

export function stepsOf({ left, mark }: Expression): Step[] {
  const lastUses = new LastUses();
  return [...operands(left, 'concatenation'), setOf(mark)].map((regex, step) => {
    const landmark = asLandmark(regex);
    const tokens = constraintsOf(landmark ?? []);
    const reachedFrom = lastUses.lastOverlap(tokens) + 1;
    for (const set of setsIn(regex)) lastUses.add(set, step);
    return { regex, landmark: tokens.length > 0 ? landmark : null, reachedFrom };
  });
}

/**
 * The pivots that scans reach from step `from`, as far as they go. Each landmark of a chain is something that a
 * redesign can remove, so they are few: first an anchor, then always the farthest. Whatever a scan reaches from one
 * step it reaches from a later one, so no choice closes a way to the mark.
 */
export function jumpsFrom(steps: readonly Step[], from: number): number[] {
  // In a merged expression `(a | b)` is where the pages differ: data, which the next page will not repeat.
  const shared = steps.map((step) => (step.regex.kind === 'set' ? step : { ...step, landmark: null }));
  const pivots = farthestJumps(shared, from);
  return pivots.at(-1) === steps.length - 1 ? pivots : farthestJumps(steps, from);
}

function farthestJumps(steps: readonly Step[], from: number): number[] {
  const farthest = new Int32Array(steps.length + 1).fill(-1);
  for (const [at, { landmark, reachedFrom }] of steps.entries()) if (landmark) farthest[reachedFrom] = at;
  for (let at = 1; at < farthest.length; at++) farthest[at] = Math.max(farthest[at], farthest[at - 1]);

  const anchor = from === 0 ? anchorOf(steps) : -1;
  const pivots = anchor < 0 ? [] : [anchor];
  for (let at = Math.max(from, anchor + 1); farthest[at] >= at; at = farthest[at] + 1) pivots.push(farthest[at]);
  return pivots;
}

/**
 * The pivot nearest the mark that nothing before it resembles, like the paper's FORM. Without it, "the second INPUT
 * after FORM" would shrink to "the second INPUT". A close tag says less than what it closes, so it is passed over.
 */
function anchorOf(steps: readonly Step[]): number {
  const marked = constraintsOf(steps[steps.length - 1].landmark ?? []);
  return steps.findLastIndex(
    ({ regex, landmark, reachedFrom }, at) =>
      regex.kind === 'set' &&
      at < steps.length - 1 &&
      reachedFrom === 0 &&
      landmark?.every(({ name }) => !name?.startsWith('/')) &&
      !overlaps(marked, setOf(landmark)),
  );
}

/** One for each test that some token passes. */
export function constraintsOf(tests: Landmark): Constraint[] {
  return tests.flatMap((test) => narrow(UNCONSTRAINED, test) ?? []);
}

/** Whether scans lead all the way to the mark: then the expression lies within a chain, and is unambiguous. */
export function liesWithinChain(expression: Expression): boolean {
  const steps = stepsOf(expression);
  return jumpsFrom(steps, 0).at(-1) === steps.length - 1;
}
