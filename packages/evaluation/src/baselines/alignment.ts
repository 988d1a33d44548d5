// The parse of a page that matches most of a template's tokens. It is a longest common subsequence in which the
// template may go back to the start of a repeated part.
import type { Budget } from './budget.js';

/** Of two parses that match as many tokens, the one with fewer repeats and fewer optional tokens is the likelier. */
const COST = { repeat: 0.01, optional: 0.001 };

export interface Slot {
  readonly key: string;
  readonly isOptional: boolean;
  /** The first slot of the outermost repeated part that it is in, if any. */
  readonly loopStart: number | undefined;
}

export interface Match {
  readonly slot: number;
  /** In the page. */
  readonly at: number;
  readonly score: number;
  readonly previous: Match | undefined;
}

/** The best match so far from which each slot can be reached, as a Fenwick tree of maxima. */
class Reach {
  readonly #best: (Match | undefined)[];

  constructor(slots: number) {
    this.#best = new Array(slots + 2).fill(undefined);
  }

  add(fromSlot: number, match: Match): void {
    for (let at = fromSlot + 1; at < this.#best.length; at += at & -at) this.#best[at] = better(this.#best[at], match);
  }

  to(slot: number): Match | undefined {
    let best: Match | undefined;
    for (let at = slot + 1; at > 0; at -= at & -at) best = better(best, this.#best[at]);
    return best;
  }
}

/** Of equals the earlier, in the page and then in the template. */
function better(one: Match | undefined, other: Match | undefined): Match | undefined {
  if (!one || !other) return one ?? other;
  const lead =
    Math.abs(one.score - other.score) > 1e-6 ? one.score - other.score : other.at - one.at || other.slot - one.slot;
  return lead >= 0 ? one : other;
}

export function aligner(slots: readonly Slot[]): (keys: readonly string[], budget: Budget) => Match[] {
  const byKey = new Map<string, number[]>();
  for (const [slot, { key }] of slots.entries()) if (!byKey.get(key)?.push(slot)) byKey.set(key, [slot]);

  return (keys, budget) => {
    const [onward, around] = [new Reach(slots.length), new Reach(slots.length)];
    for (const [at, key] of keys.entries()) {
      const matches = (byKey.get(key) ?? []).map((slot): Match => {
        const looped = around.to(slot);
        const straight = onward.to(slot);
        const isLoop = looped !== undefined && looped.score - COST.repeat > (straight?.score ?? 0);
        const before = isLoop ? looped.score - COST.repeat : (straight?.score ?? 0);
        return {
          slot,
          at,
          score: before + 1 - (slots[slot].isOptional ? COST.optional : 0),
          previous: isLoop ? looped : straight,
        };
      });
      budget.spend(matches.length * Math.ceil(Math.log2(slots.length)));
      for (const match of matches) {
        const { loopStart } = slots[match.slot];
        onward.add(match.slot + 1, match);
        if (loopStart !== undefined) around.add(loopStart, match);
      }
    }
    const path: Match[] = [];
    for (let match = onward.to(slots.length); match; match = match.previous) path.push(match);
    return path.reverse();
  };
}
