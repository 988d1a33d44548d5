// For examples that no landmark chain tells apart: the first paper's own route. The marked pages are merged into one
// expression, which is made unambiguous against the marks that the chains got wrong, and then maximal.
import {
  disambiguate,
  ExpressionError,
  type MarkedWord,
  maximize,
  merge,
  printExpression,
  TEXT,
  type TokenTest,
} from '@ternary/expressions';
import type { Region } from '../view/parsed-page.js';
import type { Sample } from './sample.js';

/** On longer pages the merged expression is mostly their differences, and too large to be of use. */
const MAX_TOKENS = 3000;
/** Keeps a hopeless attempt to a fraction of a second. */
const MAX_STATES = 20_000;

export interface Marked {
  readonly region: Region;
  readonly mark: number;
}

/** A region as its tags and labels; its data is any text. */
function wordOf(sample: Sample, { region: { page, from, to }, mark }: Marked): MarkedWord {
  const word = page.index.tokens
    .slice(from, to)
    .map(
      ({ name, text }, nth): TokenTest =>
        name === TEXT && from + nth !== mark && sample.isLabel(page, from + nth) ? { text } : { name },
    );
  return { word, mark: mark - from };
}

/** A maximal, unambiguous expression that marks the examples, if one is found within the budget. */
export function mergedExpression(
  sample: Sample,
  examples: readonly Marked[],
  counterexamples: readonly Marked[],
): string | undefined {
  if ([...examples, ...counterexamples].some(({ region }) => region.to - region.from > MAX_TOKENS)) return undefined;
  const evidence = {
    examples: examples.map((each) => wordOf(sample, each)),
    counterexamples: counterexamples.map((each) => wordOf(sample, each)),
  };
  const budget = { maxStates: MAX_STATES };
  try {
    return printExpression(maximize(disambiguate(merge(evidence.examples, budget), evidence, budget), budget));
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}
