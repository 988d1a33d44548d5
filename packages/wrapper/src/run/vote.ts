import { sumOf } from '../collections.js';
import type { Source, Standing } from '../format.js';

/**
 * What a rule's silence counts for, against a value found by a rule of the same weight. A page can lose
 * one landmark and keep the value, so silence says less; but one telling rule's silence still beats a vague rule's find.
 */
const SILENCE = 0.6;
/** Reading the JSON in a page's scripts costs more than all the rest. It is left unread if so many rules on the markup agree. */
const UNANIMOUS = 2;

/** A value under another label is most likely the neighbour's, though labels do get reworded. */
export const UNDER_OTHER_LABEL = 0.2;

/** What one rule found. */
export interface Find<T> {
  /** Finds with equal keys agree. Where all rules give one and the same find, nobody asks. */
  readonly key: () => string;
  readonly found: T;
  /** How well its surroundings fit the field, from 0 to 1. */
  readonly fit: number;
}

export interface Verdict<T> {
  /** Null when the committee holds that the field is absent. */
  readonly found: T | null;
  /** The winner's share of all votes. */
  readonly share: number;
  /** The share of the strongest other value. */
  readonly rival: number;
  readonly agreeing: number;
  readonly rules: number;
}

export interface VoteOptions<T> {
  /** Finds that are near the winner's do not help it to win, but are no dissent either. */
  readonly near?: (one: T, other: T) => boolean;
  /** Whether a find shows why other rules found nothing, so that their silence does not count. */
  readonly excusesSilence?: (found: T) => boolean;
}

/** Lets a committee decide. Weights are squared, so that a few telling rules outvote many vague ones. */
export function vote<R extends Standing & Source, T>(
  rules: readonly R[],
  apply: (rule: R) => Find<T> | null,
  { near, excusesSilence }: VoteOptions<T> = {},
): Verdict<T> {
  const absent = { found: null as T | null, support: 0, agreeing: 0 };
  const tallies = new Map<Find<T>, typeof absent>();
  const tallyOf = (find: Find<T>) => {
    for (const [other, tally] of tallies) if (other === find || other.key() === find.key()) return tally;
    const tally = { found: find.found, support: 0, agreeing: 0 };
    tallies.set(find, tally);
    return tally;
  };
  const inMarkup = rules.filter(({ source }) => !source);
  for (const rule of inMarkup.length === rules.length
    ? rules
    : [...inMarkup, ...rules.filter(({ source }) => source)]) {
    if (rule.source && absent.agreeing === 0 && tallies.size === 1 && inMarkup.length >= UNANIMOUS) break;
    const find = apply(rule);
    const tally = find ? tallyOf(find) : absent;
    tally.support += rule.weight ** 2 * (find ? find.fit : SILENCE * (rule.covers ?? 1) ** 4);
    tally.agreeing++;
  }
  if (absent.agreeing && [...tallies.values()].some(({ found }) => excusesSilence?.(found as T))) absent.support = 0;
  const all = [...tallies.values(), absent];
  const total = all.reduce((sum, tally) => sum + tally.support, 0);
  const winner = all.reduce((best, tally) => (tally.support > best.support ? tally : best));
  const { found } = winner;
  const backers = all.filter((tally) => tally === winner || (found && tally.found && near?.(found, tally.found)));
  const share = total ? sumOf(backers, ({ support }) => support) / total : 0;
  const others = [...tallies.values()].filter((tally) => !backers.includes(tally));
  const rival = total ? Math.max(0, ...others.map(({ support }) => support)) / total : 0;
  return { found, share, rival, agreeing: sumOf(backers, ({ agreeing }) => agreeing), rules: rules.length };
}
