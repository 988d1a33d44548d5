// Learns a field from what it should give on some pages, and judges it on others. What it should give is no person's
// word: some of it is out of date or a wrong guess, so an example that makes the rules worse is left out again.
import { groupBy, maxBy, spread } from '../collections.js';
import type { Region } from '../view/parsed-page.js';

/** So many regions are taught first, and so many of those that are missed are added in each further round. */
const TAUGHT = { first: 3, more: 2, rounds: 3 };
/** A list has many records, and they are small. */
const IN_RECORDS = 2;
/** Rules that do this well after a second round are seldom bettered by a third. */
const GOOD = 0.9;
/** Rules that do worse than this were misled by their examples. */
const MISLED = 0.5;
/** A region with less agreement than this is missed. */
export const RIGHT = 0.98;

/** A region in which it is known what a field should give. */
export interface Target {
  readonly region: Region;
  /** How many texts or records that is. */
  readonly size: number;
  /** A person said so. It is always taught. */
  readonly isMarked?: boolean;
}

export interface Learner<T extends Target, R> {
  /** `isQuick` tries only the likeliest rules, which mostly do. */
  learn(targets: readonly T[], isQuick: boolean): R | undefined;
  /** From 0 to 1. */
  score(learnt: R, targets: readonly T[]): number;
}

export interface Fit<T, R> {
  readonly learnt: R;
  /** The targets that had no part in learning it. */
  readonly heldOut: readonly T[];
  /** On those; or if there are none, on the ones that it was taught. */
  readonly score: number;
}

/** Every other page is held out, of those that have the field and of those that lack it. */
function split<T extends Target>(targets: readonly T[]): [open: T[], heldOut: T[]] {
  const byPage = [...groupBy(targets, ({ region }) => region.page).values()];
  const lots = byPage.length > 1 ? byPage : targets.map((target) => [target]);
  const largest = (lot: readonly T[]) => Math.max(...lot.map(({ size }) => size));
  const ranked = lots.toSorted((a, b) => largest(b) - largest(a));
  const isOpen = (lot: readonly T[], nth: number) => nth % 2 === 0 || lot.some(({ isMarked }) => isMarked);
  return [ranked.filter(isOpen).flat(), ranked.filter((lot, nth) => !isOpen(lot, nth)).flat()];
}

export function fit<T extends Target, R>(targets: readonly T[], learner: Learner<T, R>): Fit<T, R> | undefined {
  const [open, heldOut] = split(targets);
  const marked = open.filter(({ isMarked }) => isMarked);
  const times = targets.some(({ region }) => region !== region.page.whole) ? IN_RECORDS : 1;
  const tried = new Set(marked);
  const untried = (among: readonly T[], count: number) => {
    const chosen = spread(
      among.filter((target) => !tried.has(target)),
      count * times,
    );
    for (const target of chosen) tried.add(target);
    return chosen;
  };
  const having = open.filter(({ size }) => size > 0);
  const attempts: { learnt: R; taught: T[]; score: number; merit: number }[] = [];
  for (let round = 0; round < TAUGHT.rounds && having.length > 0; round++) {
    const best = maxBy(attempts, ({ merit }) => merit);
    const missed = best ? open.filter((target) => learner.score(best.learnt, [target]) < RIGHT) : [];
    if (best && (missed.length === 0 || (round > 1 && best.score >= GOOD))) break;
    const isAfresh = !best || (best.score < MISLED && round > 1);
    const added = isAfresh ? untried(having, TAUGHT.first) : untried(missed, TAUGHT.more);
    if (added.length === 0 && (round > 0 || marked.length === 0)) break;
    const taught = [...(isAfresh ? marked : best.taught), ...added];
    const quick = round === 0 && marked.length === 0 ? learner.learn(taught, true) : undefined;
    // What is missed of an example, while the other pages bear the rules out, is likelier that example's fault.
    const willDo =
      quick !== undefined &&
      (learner.score(quick, taught) >= RIGHT ||
        (open.length >= 2 * taught.length && learner.score(quick, open) >= GOOD));
    const learnt = willDo ? quick : learner.learn(taught, false);
    if (learnt === undefined) continue;
    const score = learner.score(learnt, open);
    attempts.push({ learnt, taught, score, merit: score + learner.score(learnt, marked) });
  }
  const best = maxBy(attempts, ({ merit }) => merit);
  return (
    best && { learnt: best.learnt, heldOut, score: heldOut.length ? learner.score(best.learnt, heldOut) : best.score }
  );
}
