// What the words of a block, and of the names around it, say for its being content. Two linear models.
import type { Layout } from '../layout.js';

/** Log odds by word. */
export interface Lexicon {
  readonly names: ReadonlyMap<string, number>;
  readonly words: ReadonlyMap<string, number>;
}

export interface Hints {
  /** For each box: what its own names say, and with all those above it: their sum, the worst and the best. */
  readonly own: Float64Array;
  readonly sum: Float64Array;
  readonly worst: Float64Array;
  readonly best: Float64Array;
  /** For each block: what its text says. */
  readonly text: Float64Array;
}

/** Many words say more than few, but not in proportion. */
export const shareOfEach = (words: readonly string[]): number => 1 / Math.sqrt(words.length || 1);

function oddsOf(words: readonly string[], weights: ReadonlyMap<string, number>): number {
  let sum = 0;
  for (const word of words) sum += weights.get(word) ?? 0;
  return sum * shareOfEach(words);
}

export function hintsOf({ boxes, openings }: Layout, lexicon: Lexicon): Hints {
  const [own, sum, worst, best] = [0, 1, 2, 3].map(() => new Float64Array(boxes.length));
  for (const { index, parent, names } of boxes) {
    own[index] = oddsOf(names, lexicon.names);
    sum[index] = own[index] + (parent ? sum[parent.index] : 0);
    worst[index] = Math.min(own[index], parent ? worst[parent.index] : 0);
    best[index] = Math.max(own[index], parent ? best[parent.index] : 0);
  }
  return { own, sum, worst, best, text: Float64Array.from(openings, (words) => oddsOf(words, lexicon.words)) };
}
