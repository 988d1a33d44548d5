// One example may stand in two places by chance, as a post's date and that of its last change do. Other pages show that the
// places mean different things, and nothing shows which was meant.
import { valueKey } from '@ternary/values';
import { maxBy, meanOf } from '../collections.js';
import type { ValueRule } from '../format.js';
import { findValue } from '../run/value.js';
import type { Region } from '../view/parsed-page.js';
import { prominenceOf } from '../view/prominence.js';
import type { CandidateRule } from './committee.js';
import type { Showing } from './unlabelled.js';

/** A place is a rival if its best rule weighs at least this share of the leader, and strays on no more regions than this. */
const RIVAL = { weight: 0.75, strays: 0.1 };

export type Contender = CandidateRule<Omit<ValueRule, 'weight'>> & {
  readonly showing: Showing;
  /** The same for rules that were made for one place of an example. */
  readonly place: string;
  /** Whether it reads a whole text that a reader sees. One that does not yields to one that does. */
  readonly isPlain: boolean;
};

/** Without the rules for another place of a lone example, if that has other values than the leader's. They would outvote it where it is silent. */
export function withOneMeaning(candidates: readonly Contender[], examples: number): readonly Contender[] {
  const leader = maxBy(candidates, ({ weight }) => weight);
  if (!leader || examples > 1) return candidates;
  return candidates.filter(({ place, showing: { values } }) => {
    const both = [...values].filter(([region]) => leader.showing.values.has(region));
    return (
      place === leader.place ||
      meanOf(both, ([region, key]) => leader.showing.values.get(region) !== key) <= RIVAL.strays
    );
  });
}

/** The best rule for another place of the examples, if that has other values than the committee finds on unlabelled regions. */
export function rivalOf(
  committee: Parameters<typeof findValue>[0],
  candidates: readonly Contender[],
  examples: readonly Region[],
): ValueRule | undefined {
  const leader = maxBy(candidates, ({ weight }) => weight);
  const ours = examples.map((region) => findValue(committee, region).found?.at);
  const isHeadline = (at?: Region) =>
    at && at.from <= prominenceOf(at.page).headline && prominenceOf(at.page).headline < at.to;
  if (!leader || ours.every(isHeadline)) return undefined;
  const contenders = candidates.filter(
    ({ weight, right, showing, isPlain }) =>
      weight >= RIVAL.weight * leader.weight &&
      right.size === examples.length &&
      (isPlain || !leader.isPlain) &&
      showing.strays <= RIVAL.strays &&
      !showing.isConstant,
  );
  for (const { rule, weight, showing } of contenders.sort((a, b) => b.weight - a.weight)) {
    const alone = { rules: [{ ...rule(), weight: Math.max(0.01, Math.round(weight * 100) / 100) }] };
    const isElsewhere = examples.every((region, nth) => {
      const [at, other] = [findValue(alone, region).found?.at, ours[nth]];
      return at && other && (at.page !== other.page || at.to <= other.from || other.to <= at.from);
    });
    const differs = (region: Region) => {
      const [one, other] = [committee, alone].map((each) => findValue(each, region).found?.text);
      return one !== undefined && other !== undefined && valueKey(one) !== valueKey(other);
    };
    if (isElsewhere && [...showing.holds].some(differs)) return { ...alone.rules[0], rival: true };
  }
  return undefined;
}
