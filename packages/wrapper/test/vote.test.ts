import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Source, Standing } from '../src/format.js';
import { type Find, type Verdict, type VoteOptions, vote } from '../src/run/vote.js';

type Rule = Standing & Source & { readonly find: Find<number> | null };

/** Asks every find for its key, and groups the rules by that. */
function slowVote(rules: readonly Rule[], { near, excusesSilence }: VoteOptions<number>): Verdict<number> {
  const keysOf = (some: readonly Rule[]) => [...new Set(some.map(({ find }) => find?.key()))];
  const inMarkup = rules.filter(({ source }) => !source);
  const isUnanimous = inMarkup.length >= 2 && keysOf(inMarkup).length === 1 && inMarkup[0].find;
  const voters = isUnanimous ? inMarkup : [...inMarkup, ...rules.filter(({ source }) => source)];
  const sides = [...keysOf(voters.filter(({ find }) => find)), undefined].map((key) => {
    const own = voters.filter(({ find }) => find?.key() === key);
    return { own, found: own[0]?.find?.found ?? null };
  });
  const isExcused = sides.some(({ found }) => found && excusesSilence?.(found));
  const worthOf = ({ weight, find, covers = 1 }: Rule) =>
    weight ** 2 * (find ? find.fit : isExcused ? 0 : 0.6 * covers ** 4);
  const support = (some: typeof sides) =>
    some.reduce((all, { own }) => all + own.reduce((sum, rule) => sum + worthOf(rule), 0), 0);
  const [winner] = sides.toSorted((a, b) => support([b]) - support([a]));
  const { found } = winner;
  const backers = sides.filter((side) => side === winner || (found && side.found && near?.(found, side.found)));
  const rivals = sides.filter((side) => side.found && !backers.includes(side));
  const shareOf = (some: typeof sides) => support(some) / support(sides) || 0;
  return {
    found,
    share: shareOf(backers),
    rival: Math.max(0, ...rivals.map((side) => shareOf([side]))),
    agreeing: backers.flatMap(({ own }) => own).length,
    rules: rules.length,
  };
}

const share = fc.constantFrom(0.25, 0.5, 1);

/** Rules give one and the same find, another with an equal key, one that differs, or none. */
const committees = fc
  .array(fc.record({ key: fc.constantFrom('a', 'b', 'c'), fit: share }), { minLength: 1, maxLength: 5 })
  .chain((all) => {
    const finds = all.map(({ key, fit }, nth) => ({ key: () => key, fit, found: nth + 1 }));
    const source = fc.constantFrom(undefined, undefined, 'json-ld' as const);
    const covers = fc.option(share, { nil: undefined });
    return fc.array(fc.record({ weight: share, covers, source, find: fc.constantFrom(...finds, null) }));
  });

const options = fc.record(
  {
    near: fc.constant((one: number, other: number) => Math.abs(one - other) === 1),
    excusesSilence: fc.constant((found: number) => found === 2),
  },
  { requiredKeys: [] },
);

test('a vote comes to what grouping all finds by their keys does', () => {
  fc.assert(
    fc.property(committees, options, (rules, given) => {
      expect(vote(rules, ({ find }) => find, given)).toEqual(slowVote(rules, given));
    }),
    { numRuns: 400 },
  );
});
