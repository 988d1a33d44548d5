// How likely each block of a page is to be main content, by the shipped weights.
import { isBoilerplate, regionKindAt } from '../../regions.js';
import type { Layout } from '../layout.js';
import { contextOf } from './context.js';
import { featuresOf } from './features.js';
import { hintsOf, type Lexicon } from './lexicon.js';
import { surroundingsOf } from './surroundings.js';
import { parseTrees, probabilitiesOf, type Trees, tableOf, widened } from './trees.js';
import { FIRST_TREES, NAMES, SECOND_TREES, WORDS } from './weights.js';

/** The features take over a kilobyte a block. On a larger page, all that is outside its boilerplate regions is content. */
const MAX_BLOCKS = 50_000;
/** Which is a guess, and is to be flagged as one. */
const UNJUDGED = 0.3;

let model: { lexicon: Lexicon; first: Trees; second: Trees } | undefined;

/** `word=weight`, with white space between. */
export function parseWeights(source: string): Map<string, number> {
  return new Map(
    source
      .split(/\s/)
      .map((term) => term.split('='))
      .map(([word, weight]) => [word, Number(weight)]),
  );
}

/** The two sets of trees err in different places, so their mean is better than either. */
export function meanOf(first: Float64Array, second: Float64Array): Float64Array {
  return first.map((probability, nth) => (probability + second[nth]) / 2);
}

export function judge(layout: Layout): Float64Array {
  if (layout.blocks.length === 0) return new Float64Array();
  if (layout.blocks.length > MAX_BLOCKS) {
    const isFrame = (element: number) => isBoilerplate(regionKindAt(layout.tokens, element));
    return Float64Array.from(layout.blocks, ({ element }) => (isFrame(element) ? 0 : UNJUDGED));
  }
  model ??= {
    lexicon: { names: parseWeights(NAMES), words: parseWeights(WORDS) },
    first: parseTrees(FIRST_TREES),
    second: parseTrees(SECOND_TREES),
  };
  const surroundings = surroundingsOf(layout);
  const table = tableOf(layout.blocks.length, featuresOf(layout, surroundings, hintsOf(layout, model.lexicon)));
  const guesses = probabilitiesOf(model.first, table);
  return meanOf(guesses, probabilitiesOf(model.second, widened(table, contextOf(layout, surroundings, guesses))));
}
