// The procedure that section 8 asks for. An expression that marks the examples matches every pairing of their
// prefixes with their suffixes, so the expression of just those pairings is the least candidate: there is a solution
// exactly when it is one. Wider candidates are tried first.
import { checkOptions, isUnambiguous } from './ambiguity.js';
import { between, conflicts, rivals } from './conflicts.js';
import { ExpressionError } from './errors.js';
import { ANY_WORD, combine, type Expression, NO_WORD, type Regex, sequence, setOf } from './expression.js';
import { partsOf, withLanguages } from './languages.js';
import { anyOfWords, type MarkedWord, type Split, splitAtMark, tokensOfWord } from './marked-word.js';
import { ifAffordable, type TheoryOptions } from './options.js';
import { positionsOf } from './positions.js';
import { printSide } from './print.js';
import { distinctTests } from './print-test.js';
import { parsingBack } from './readable.js';
import type { TokenTest } from './token-test.js';
import { mirrored, reversed } from './walk.js';

export interface Evidence {
  /** The result extracts each of these marks. */
  readonly examples: readonly MarkedWord[];
  /** The result extracts none of these marks, though it may extract another position of the same word. */
  readonly counterexamples?: readonly MarkedWord[];
}

/** Tokens of context to demand, least first. A longer context describes the page rather than the place. */
const CONTEXT_WIDTHS = [1, 2, 3, 4, 8, 16, 32];

/**
 * An unambiguous expression that agrees with the evidence, as near to the given one as is found: itself, its first or
 * last match, its matches in the examples' context, and at worst the examples alone. Throws `inseparable` if none exists.
 */
export function disambiguate(expression: Expression, evidence: Evidence, options: TheoryOptions = {}): Expression {
  checkOptions(expression, options);
  const { examples, counterexamples = [] } = evidence;
  const [good, bad] = [examples.map(splitAtMark), counterexamples.map(splitAtMark)];
  const [wanted, unwanted] = [examples, counterexamples].map((words) =>
    words.map(({ word, mark }) => ({ tokens: tokensOfWord(word), mark })),
  );
  const marks = (candidate: Expression, { tokens, mark }: (typeof wanted)[number]): boolean =>
    positionsOf(candidate, tokens, options).includes(mark);
  const fits = (candidate: Expression): boolean =>
    wanted.every((each) => marks(candidate, each)) && !unwanted.some((each) => marks(candidate, each));
  const solves = (candidate: Expression): boolean => fits(candidate) && isUnambiguous(candidate, options);

  const missed = good.filter((_, index) => !marks(expression, wanted[index]));
  const start = missed.length === 0 ? expression : unionOf(expression, exactly(missed));
  for (const candidate of narrowings(start, good)) {
    if (ifAffordable(() => solves(candidate))) return parsingBack(candidate, options);
    const found = wanted.map(({ tokens }) => positionsOf(candidate, tokens, options));
    for (const end of [0, -1]) {
      if (!found.every((positions, index) => positions.at(end) === wanted[index].mark)) continue;
      const result = ifAffordable(() =>
        parsingBack(
          end === 0 ? firstMatch(candidate, options) : mirrored(firstMatch(mirrored(candidate), options)),
          options,
        ),
      );
      if (result && fits(result)) return result;
    }
  }

  const least = good.length > 0 ? exactly(good) : { ...start, left: NO_WORD };
  for (const right of [start.right, least.right]) {
    const core = { left: least.left, mark: start.mark, right };
    const result = ifAffordable(
      () => solves(core) && parsingBack(grownWithin(core, start.left, bad, options), options),
    );
    if (result && fits(result)) return result;
  }
  if (solves(least)) return parsingBack(least, options);
  throw new ExpressionError(
    'inseparable',
    "No unambiguous expression fits: one example's start and another's end together " +
      `${fits(least) ? 'give a word two marks' : 'mark a counterexample'}. Use symbols that say more, or fewer examples.`,
  );
}

function exactly(splits: readonly Split[]): Expression {
  return {
    left: anyOfWords(splits.map(({ before }) => before)),
    mark: distinctTests(splits.map(({ marked }) => marked)),
    right: anyOfWords(splits.map(({ after }) => after)),
  };
}

function unionOf(a: Expression, b: Expression): Expression {
  return {
    left: combine('union', [a.left, b.left]),
    mark: distinctTests([...a.mark, ...b.mark]),
    right: combine('union', [a.right, b.right]),
  };
}

/** The expression, and then the same with more and more of what surrounds the examples' marks. */
function* narrowings(expression: Expression, examples: readonly Split[]): Generator<Expression> {
  yield expression;
  if (examples.length === 0) return;
  const prefixes = examples.map(({ before }) => before);
  const suffixes = examples.map(({ after }) => after.toReversed());
  for (const width of CONTEXT_WIDTHS) {
    const left = endingLike(expression.left, prefixes, width);
    const right = reversed(endingLike(reversed(expression.right), suffixes, width));
    yield { ...expression, left };
    yield { ...expression, right };
    yield { ...expression, left, right };
  }
}

function endingLike(side: Regex, words: readonly (readonly TokenTest[])[], width: number): Regex {
  const short = words.filter(({ length }) => length < width);
  const endings = words.filter(({ length }) => length >= width).map((word) => word.slice(-width));
  const context = combine('union', [
    ...(endings.length > 0 ? [sequence([ANY_WORD, anyOfWords(endings)])] : []),
    ...(short.length > 0 ? [anyOfWords(short)] : []),
  ]);
  return printSide(side) === printSide(ANY_WORD) ? context : combine('intersection', [side, context]);
}

/** E1 − E1·p·(E2/(p·E2)), which is unambiguous by Proposition 5.4, in the shorter of two spellings. */
function firstMatch(expression: Expression, options: TheoryOptions): Expression {
  const { left, mark } = expression;
  const gap = withLanguages(partsOf({ ...expression, left: ANY_WORD }), options, (languages) =>
    languages.write(between(languages.algebra, languages.sidesOf({ ...expression, left: ANY_WORD }))),
  );
  const spelt = combine('difference', [left, sequence([left, setOf(mark), gap])]);
  const computed = ifAffordable(() => withLanguages([spelt], options, (all) => all.write(all.of(spelt))));
  return { ...expression, left: computed && printSide(computed).length <= printSide(spelt).length ? computed : spelt };
}

/** Adds to an unambiguous core the words of `limit` that compete with neither it nor an earlier one of their own. */
function grownWithin(core: Expression, limit: Regex, bad: readonly Split[], options: TheoryOptions): Expression {
  const allowed =
    bad.length === 0 ? limit : combine('difference', [limit, anyOfWords(bad.map(({ before }) => before))]);
  return withLanguages([...partsOf(core), allowed], options, (languages) => {
    const { algebra } = languages;
    const sides = languages.sidesOf(core);
    const harmless = algebra.difference(languages.of(allowed), rivals(algebra, sides));
    const earliest = algebra.difference(harmless, algebra.concat([harmless, conflicts(algebra, sides)]));
    return { ...core, left: languages.write(algebra.union([sides.left, earliest])) };
  });
}
