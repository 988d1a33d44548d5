import type { Standing } from '../format.js';

/** More rules than this rarely change a vote, and each costs time on every page. */
const SEATS = 6;
/** A rule this much weaker than the best only adds noise. */
export const WEAKEST = 0.5;
/** A bound on what a rule may yet score is raised by this much, since it is not rounded as the score is. */
export const ROUNDING = 1e-9;

/** A rule with its record on the examples. */
export interface CandidateRule<R> {
  /** Only the chosen are written out. */
  readonly rule: () => R;
  readonly family: string;
  /** Something else that it needs, which not all members should. */
  readonly leansOn?: string;
  readonly weight: number;
  /** The examples that it gets right, by their index. */
  readonly right: ReadonlySet<number>;
  /** Of the unlabelled regions where the best rule holds, the share where this one does. */
  readonly holds?: number;
  /** A costly condition, asked only of a candidate that would otherwise get a seat. */
  readonly isEligible?: () => boolean;
}

const isEligible = <R>(candidate: CandidateRule<R>) => candidate.isEligible?.() ?? true;

const rounded = (share: number) => Math.round(share * 100) / 100;

/**
 * The strongest rule of each family, so that the members fail independently. With `complete`, an example
 * that no member gets right adds the best rule that does: the template has alternatives.
 */
export function committeeOf<R>(
  candidates: readonly CandidateRule<R>[],
  examples: number,
  complete: boolean,
): (R & Standing)[] {
  const ranked = candidates.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  const members: CandidateRule<R>[] = [];
  for (const candidate of ranked) {
    const { weight, family, leansOn } = candidate;
    if (members.length === SEATS || weight < (members[0]?.weight ?? 0) * WEAKEST) break;
    const alike = (member: CandidateRule<R>) =>
      member.family === family || (leansOn !== undefined && member.leansOn === leansOn);
    if (!members.some(alike) && isEligible(candidate)) members.push(candidate);
  }
  for (let example = 0; complete && example < examples; example++) {
    if (members.some(({ right }) => right.has(example))) continue;
    const best = ranked.find((candidate) => candidate.right.has(example) && isEligible(candidate));
    if (best) members.push(best);
  }
  return members.map(({ rule, weight, right, holds = 1 }) => ({
    ...rule(),
    weight: Math.max(0.01, rounded(weight)),
    ...((right.size < examples || holds < 1) && { covers: rounded(Math.min(holds, right.size / examples)) }),
  }));
}

/** What a further candidate must weigh to get a seat, so that those which cannot need not be tried. */
export class Threshold {
  readonly #byFamily = new Map<string, number>();
  #least = 0;

  admits(family: string, weight: number): boolean {
    return weight >= this.#least && weight > (this.#byFamily.get(family) ?? 0);
  }

  raise(family: string, weight: number): void {
    if (!this.admits(family, weight)) return;
    const seated = [...this.#byFamily.set(family, weight).values()].sort((a, b) => b - a);
    this.#least = Math.max(seated[0] * WEAKEST, seated[SEATS - 1] ?? 0);
  }
}
