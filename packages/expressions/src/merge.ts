import { isUnambiguous } from './ambiguity.js';
import { checkWord } from './arguments.js';
import { commonSubsequence } from './common-subsequence.js';
import { checkLimit, ExpressionError } from './errors.js';
import { ANY_WORD, type Expression, type Regex, sequence, setOf } from './expression.js';
import { anyOfWords, type MarkedWord, splitAtMark } from './marked-word.js';
import { ifAffordable, type TheoryOptions } from './options.js';
import { distinctTests, printTest } from './print-test.js';
import { parsingBack } from './readable.js';
import type { TokenTest } from './token-test.js';
import { reversed } from './walk.js';

export interface MergeOptions extends TheoryOptions {
  /** The most symbols in one word. Default 20,000. */
  readonly maxWordLength?: number;
}

/** Aligning is quadratic: two unrelated words of this length take 50 MB. */
const DEFAULT_MAX_WORD_LENGTH = 20_000;

/**
 * The left-to-right merging heuristic (section 7): the symbols that all words share before the mark, with the union of
 * what lies between them. The right side is `.*` when that leaves the result unambiguous, and is merged from the end
 * otherwise. The result extracts every word's mark, but may be ambiguous even then.
 */
export function merge(marked: readonly MarkedWord[], options: MergeOptions = {}): Expression {
  const { maxWordLength = DEFAULT_MAX_WORD_LENGTH } = options;
  checkLimit('maxWordLength', maxWordLength, Number.MAX_SAFE_INTEGER);
  if (marked.length === 0) throw new ExpressionError('invalid-word', 'There is nothing to merge. Give a word.');
  for (const { word } of marked) checkWord(word);
  const long = marked.find(({ word }) => word.length > maxWordLength);
  if (long) {
    throw new ExpressionError(
      'too-long',
      `A word has ${long.word.length} symbols and the limit is ${maxWordLength}. Shorten it or raise maxWordLength.`,
    );
  }
  const splits = marked.map(splitAtMark);
  const left = mergeWords(splits.map(({ before }) => before));
  const open = { left, mark: distinctTests(splits.map((split) => split.marked)), right: ANY_WORD };
  if (ifAffordable(() => isUnambiguous(open, options))) return parsingBack(open, options);
  const right = reversed(mergeWords(splits.map(({ after }) => after.toReversed())));
  return parsingBack({ ...open, right }, options);
}

function mergeWords(words: readonly (readonly TokenTest[])[]): Regex {
  const numbers = new Map<string, number>();
  const numbered = words.map((word) =>
    word.map(printTest).map((key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1),
  );
  const parts: Regex[] = [];
  let starts = words.map(() => 0);
  for (const symbol of numbered.reduce((common, word) => commonSubsequence(common, word))) {
    // Taking the first occurrence keeps the symbol out of the gap before it, which makes it a pivot.
    const found = numbered.map((word, index) => word.indexOf(symbol, starts[index]));
    parts.push(anyOfWords(words.map((word, index) => word.slice(starts[index], found[index]))));
    parts.push(setOf([words[0][found[0]]]));
    starts = found.map((at) => at + 1);
  }
  return sequence([...parts, anyOfWords(words.map((word, index) => word.slice(starts[index])))]);
}
