import { checkWord } from './arguments.js';
import { leastToken, narrow, UNCONSTRAINED } from './constraint.js';
import { ExpressionError } from './errors.js';
import { combine, type Regex, sequence, setOf } from './expression.js';
import { printTest } from './print-test.js';
import type { Token, TokenTest } from './token-test.js';

/** A page as one symbol or test for each token, and the position of the token to extract. */
export interface MarkedWord {
  readonly word: readonly (string | TokenTest)[];
  readonly mark: number;
}

/** A marked word, cut at its mark. */
export interface Split {
  readonly before: readonly TokenTest[];
  readonly marked: TokenTest;
  readonly after: readonly TokenTest[];
}

export function splitAtMark({ word, mark }: MarkedWord): Split {
  checkWord(word);
  if (mark === -1) throw new ExpressionError('invalid-word', 'A word has no mark. Mark one symbol, as in "a <b> c".');
  if (!Number.isInteger(mark) || mark < 0 || mark >= word.length) {
    throw new ExpressionError(
      'invalid-word',
      `A word of ${word.length} symbols has no position ${mark} to mark. Positions count from 0.`,
    );
  }
  const tests = word.map(testOf);
  return { before: tests.slice(0, mark), marked: tests[mark], after: tests.slice(mark + 1) };
}

/** Matches just these words, of which there is at least one: `(a b | c)?`. */
export function anyOfWords(words: readonly (readonly TokenTest[])[]): Regex {
  const distinct = new Map(words.map((word) => [word.map(printTest).join(' '), word]));
  const optional = distinct.delete('');
  if (distinct.size === 0) return sequence([]);
  const body = combine(
    'union',
    Array.from(distinct.values(), (word) => sequence(word.map((test) => setOf([test])))),
  );
  return optional ? { kind: 'optional', body } : body;
}

/** For each symbol or test, the token that passes it and has nothing more. */
export function tokensOfWord(word: MarkedWord['word']): Token[] {
  checkWord(word);
  return word.map(testOf).map((test) => {
    const known = narrow(UNCONSTRAINED, test);
    if (known) return leastToken(known);
    throw new ExpressionError('invalid-word', `No token passes ${printTest(test)}, so it cannot be part of a word.`);
  });
}

function testOf(symbol: string | TokenTest): TokenTest {
  return typeof symbol === 'string' ? { name: symbol } : symbol;
}
