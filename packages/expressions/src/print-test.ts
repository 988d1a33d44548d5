import { labelKey } from './label-key.js';
import { ELLIPSIS, ESCAPES, matchAt, NAME, SYMBOL } from './lexicon.js';
import { TEXT, type TokenTest } from './token-test.js';
import { type Piece, unfold } from './unfold.js';

/** The quote, the backslash, and what is invisible or moves a terminal's cursor. */
const NEEDS_ESCAPE = /['\\\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const ESCAPE_LETTERS = new Map(Array.from(ESCAPES, ([letter, character]) => [character, letter]));

/**
 * Prints a test canonically, so that the result serves as a key: classes, words and attributes are sorted and not
 * repeated, and texts are given by their `labelKey`.
 */
export function printTest(test: TokenTest): string {
  return write(test, canonicalStep);
}

/** Prints a test with its own order and spelling. */
export function printTestAsGiven(test: TokenTest): string {
  return write(test, (step) => step);
}

function write(test: TokenTest, prepare: (step: TokenTest) => TokenTest): string {
  const path = unfold(test, (step) => pathPieces(prepare(step)));
  return needsBraces(test) ? `{${path}}` : path;
}

function needsBraces({ name, text, startsWith, classes, words, attributes, parent, inside }: TokenTest): boolean {
  if (parent || inside || classes?.length || words?.length || attributes?.length) return true;
  if (text === undefined && startsWith === undefined) return name === undefined || matchAt(SYMBOL, name, 0) !== name;
  return (text !== undefined && startsWith !== undefined) || (name !== undefined && name !== TEXT);
}

function pathPieces(test: TokenTest): Piece<TokenTest>[] {
  const { parent, inside } = test;
  const step = printStep(test);
  // `a b > c` says that b, not c, is inside a; so a step with both needs a form of its own.
  if (parent && inside) return [parent, ' > ', step, ':inside(', inside, ')'];
  if (parent) return [parent, ' > ', step];
  return inside ? [inside, ' ', step] : [step];
}

function printStep({ name, text, startsWith, classes = [], words = [], attributes = [] }: TokenTest): string {
  const texts =
    (text === undefined ? '' : quote(text)) + (startsWith === undefined ? '' : quote(startsWith) + ELLIPSIS);
  const parts = [
    name === undefined || (name === TEXT && texts !== '') ? '' : printTagName(name),
    ...classes.map((className) => `.${printName(className)}`),
    ...words.map((word) => `~${printName(word)}`),
    ...attributes.map(printAttribute),
    texts,
  ];
  return parts.join('') || '*';
}

function printTagName(name: string): string {
  if (name === TEXT) return 'text()';
  return matchAt(NAME, name, 0) === name ? name : `tag(${quote(name)})`;
}

function printAttribute([name, value]: readonly [string, string | null]): string {
  if (value === null) return `[${printName(name)}]`;
  return name === 'id' ? `#${printName(value)}` : `[${printName(name)}=${printName(value)}]`;
}

function printName(name: string): string {
  return matchAt(NAME, name, 0) === name ? name : quote(name);
}

function quote(text: string): string {
  const escaped = text.replace(
    NEEDS_ESCAPE,
    (character) => `\\${ESCAPE_LETTERS.get(character) ?? `u{${character.codePointAt(0)?.toString(16)}}`}`,
  );
  return `'${escaped}'`;
}

function canonicalStep(test: TokenTest): TokenTest {
  return {
    ...test,
    text: test.text && labelKey(test.text),
    startsWith: test.startsWith && labelKey(test.startsWith),
    classes: test.classes && sortedSet(test.classes, String),
    words: test.words && sortedSet(test.words, String),
    attributes: test.attributes && sortedSet(test.attributes, printAttribute),
  };
}

/** Sorts by code unit, which no locale changes. */
function sortedSet<T>(items: readonly T[], keyOf: (item: T) => string): readonly T[] {
  if (items.length < 2) return items;
  const byKey = new Map(items.map((item) => [keyOf(item), item]));
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);
}

/** One test for each canonical text. */
export function distinctTests(tests: readonly TokenTest[]): TokenTest[] {
  return [...new Map(tests.map((test) => [printTest(test), test])).values()];
}
