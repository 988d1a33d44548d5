// What the second trees know besides: how the first ones judged a block's company.
import { type Box, type Layout, summer } from '../layout.js';
import { groupSums, type Surroundings } from './surroundings.js';
import type { Features } from './trees.js';

/** The element that alone would be the best guess at the content: the one with the highest expected F1. */
function coreOf(boxes: readonly Box[], words: Surroundings['words'], kept: Surroundings['words']): Box {
  const total = kept(0, Number.POSITIVE_INFINITY);
  const scoreOf = ({ first, end }: Box) => kept(first, end) / (words(first, end) + total);
  return boxes.reduce((best, box) => (scoreOf(box) >= scoreOf(best) ? box : best));
}

export function contextOf(layout: Layout, surroundings: Surroundings, guesses: Float64Array): Features {
  const { boxes, boxOf, wordCounts } = layout;
  const { around, underHeading, groupOf, words } = surroundings;
  const { length } = guesses;
  const keptAt = (nth: number) => wordCounts[nth] * guesses[nth];
  const kept = summer(length, keptAt);
  const total = kept(0, length) + 1;
  const meanOf = (first: number, end: number) => kept(first, end) / (words(first, end) || 1);
  const [groupKept, groupWords] = [groupSums(groupOf, keptAt), groupSums(groupOf, (nth) => wordCounts[nth])];
  const core = coreOf(boxes, words, kept);
  const features: Features = {
    guess: (nth) => guesses[nth],
    guessBefore: (nth) => guesses[nth - 1] ?? 0,
    guessAfter: (nth) => guesses[nth + 1] ?? 0,
    guessOfHeading: (nth) => guesses[underHeading[nth].first],
    keptJustBefore: (nth) => meanOf(nth - 3, nth),
    keptJustAfter: (nth) => meanOf(nth + 1, nth + 4),
    keptWellBefore: (nth) => meanOf(nth - 12, nth),
    keptWellAfter: (nth) => meanOf(nth + 1, nth + 13),
    keptBefore: (nth) => kept(0, nth) / total,
    keptAfter: (nth) => kept(nth + 1, length) / total,
    groupKept: (nth) => groupKept(nth) / groupWords(nth),
    groupKeptShare: (nth) => groupKept(nth) / total,
    pageKept: () => total,
    pageSure: () => pageSure,
    fromCore: (nth) => (nth < core.first ? nth - core.first : Math.max(0, nth + 1 - core.end)),
    depthInCore: (nth) => (nth < core.first || nth >= core.end ? -1 : boxOf[nth].depth - core.depth),
    coreKept: () => meanOf(core.first, core.end),
    coreShare: () => kept(core.first, core.end) / total,
  };
  const pageSure = guesses.reduce((sum, guess, nth) => sum + guess * keptAt(nth), 0) / total;
  for (const [name, stretches] of Object.entries({ ...around, underHeading })) {
    features[`${name}_kept`] = (nth) => meanOf(stretches[nth].first, stretches[nth].end);
    features[`${name}_keptShare`] = (nth) => kept(stretches[nth].first, stretches[nth].end) / total;
  }
  return features;
}
