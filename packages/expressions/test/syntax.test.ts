import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  ExpressionError,
  type ParseOptions,
  parseExpression,
  printExpression,
  printTest,
  type Regex,
  TEXT,
  type TokenTest,
} from '../src/index.js';
import { anyExpression, anyTest } from './arbitraries.js';

const parseTest = (source: string): TokenTest => parseExpression(`<${source}>`).mark[0];
const printAsMark = (test: TokenTest): string => printExpression({ ...parseExpression('<p>'), mark: [test] });

function failure(source: string, options?: ParseOptions): ExpressionError | undefined {
  try {
    parseExpression(source, options);
    return undefined;
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}

describe('tests', () => {
  it.each<[string, TokenTest]>([
    ['/TD', { name: '/TD' }],
    ["'Weight'", { text: 'Weight' }],
    ["'Price'...", { startsWith: 'Price' }],
    [String.raw`'it\'s "\\"\n\u{1b}'`, { text: `it's "\\"\n\x1b` }],
    ['{*}', {}],
    ['{text()}', { name: TEXT }],
    ['{my-card}', { name: 'my-card' }],
    ['{/dc:title}', { name: '/dc:title' }],
    ["{tag('a.b')}", { name: 'a.b' }],
    ['{span.price}', { name: 'span', classes: ['price'] }],
    ["{.md:w-1/2.'p-0.5'}", { classes: ['md:w-1/2', 'p-0.5'] }],
    ['{#main}', { attributes: [['id', 'main']] }],
    ['{[itemprop=name]}', { attributes: [['itemprop', 'name']] }],
    ["{[alt='']}", { attributes: [['alt', '']] }],
    ['{[href]}', { attributes: [['href', null]] }],
    ['{~price}', { words: ['price'] }],
    ['{.body > p}', { name: 'p', parent: { classes: ['body'] } }],
    ['{.body p}', { name: 'p', inside: { classes: ['body'] } }],
    ["{dl dt > 'Weight'}", { text: 'Weight', parent: { name: 'dt', inside: { name: 'dl' } } }],
    ['{li > a:inside(nav)}', { name: 'a', parent: { name: 'li' }, inside: { name: 'nav' } }],
  ])('reads and writes %s', (source, test) => {
    expect(parseTest(source)).toStrictEqual(test);
    expect(printAsMark(test)).toBe(`() <${source}> ()`);
  });

  it('prints any test so that it parses back, with no control character or lone surrogate', () => {
    fc.assert(
      fc.property(anyTest, (test) => {
        const printed = printAsMark(test);
        expect(printed).not.toMatch(/[\p{Cc}\p{Cs}]/u);
        expect(parseExpression(printed).mark).toEqual([test]);
        expect(printTest(parseTest(printTest(test)))).toBe(printTest(test));
      }),
      { numRuns: 2000 },
    );
  });

  it('prints equal tests alike, whatever their order, repeats and spelling', () => {
    const twice = <T>(items: readonly T[] = []): T[] => [...items.toReversed(), ...items];
    const respell = (test: TokenTest): TokenTest => ({
      name: test.name ?? (test.text === undefined ? undefined : TEXT),
      text: test.text === undefined ? undefined : ` ${test.text}\n`,
      startsWith: test.startsWith?.normalize('NFD'),
      classes: twice(test.classes),
      words: twice(test.words),
      attributes: twice(test.attributes),
      parent: test.parent && respell(test.parent),
      inside: test.inside && respell(test.inside),
    });
    fc.assert(fc.property(anyTest, (test) => printTest(respell(test)) === printTest(test)));
    expect(printTest({ text: 'Weight :' })).toBe("'weight'");
  });
});

describe('expressions', () => {
  it.each([
    ['a | b - c & d e* <p>', '(a | (b - (c & (d (e*))))) <p> ()'],
    ['<p>', '() <p> ()'],
    ['[^]*\n< [ h1 h2 ] >..', '.* <[h1 h2]> . .'],
    ['<[p]>', '<p>'],
    [String.raw`<"caf\u00e9">`, "<'café'>"],
    ['<{ dt>[ id = "a" ] }>', '<{dt > #a}>'],
    ['<{a:inside(nav)}>', '<{nav a}>'],
  ])('reads %j as %j', (source, same) => {
    expect(parseExpression(source)).toEqual(parseExpression(same));
  });

  it.each([
    "[^ {dt > 'Weight'}]* {dt > 'Weight'} [^ dd]* <dd> .*",
    "'Price' . . . 'Price'...* <{.body > p}> [] [p q]",
    '(a - (b - c)) <[h1 h2]> (a | b)+?',
  ])('prints %s unchanged', (source) => {
    expect(printExpression(parseExpression(source))).toBe(source);
  });

  it('prints any tree so that it parses back', () => {
    fc.assert(
      fc.property(anyExpression, (expression) => {
        expect(parseExpression(printExpression(expression))).toEqual(expression);
      }),
      { numRuns: 500 },
    );
  });
});

describe('syntax errors', () => {
  it.each([
    ['', 1, 'a mark such as <p>, but found the end'],
    ['p q', 4, 'a mark'],
    ['<p> <q>', 5, 'only one mark'],
    ['(p <q>)', 4, 'cannot be inside brackets'],
    ['<p> (q r', 9, '")" to close the "(" at column 5'],
    ['<p> q)', 6, 'an operator or the end'],
    ['p | <q>', 5, 'a symbol, quoted text'],
    ['p/p <q>', 2, 'a space between two symbols'],
    ['<>', 2, 'as the mark'],
    ['<my-card>', 4, 'braces around the test'],
    ['[^ span.price]* <p>', 8, 'braces around the test'],
    ["<p> 'abc", 9, "' to close the text at column 5"],
    [String.raw`<'\q'>`, 4, 'after the backslash'],
    [String.raw`<'\u{110000}'>`, 4, 'after the backslash'],
    ["'Price'.. <p>", 8, 'exactly "..."'],
    ['<{}>', 3, 'a tag name'],
    ['<{p.}>', 5, 'a class name'],
    ['<{p >}>', 6, 'a tag name'],
    ['<{[a^=b]}>', 5, '"=", or "]"'],
    ['<{[href=a.html]}>', 10, 'quotes around the whole value'],
    ["<{'a''b'}>", 6, 'at most one text'],
    ['<{a b:inside(c)}>', 5, 'only one ancestor test'],
    ["<'😀'> !", 7, 'found "!"'],
  ])('%j fails at column %i', (source, column, message) => {
    expect(failure(source)).toMatchObject({
      name: 'ExpressionError',
      code: 'syntax',
      column,
      message: expect.stringContaining(message),
    });
  });

  it('either refuses a mistyped expression with a column, or reads one that prints and parses back', () => {
    const typo = fc.constantFrom('', ...`'"\\.#~*[]{}()<>=^:/-&| p`);
    fc.assert(
      fc.property(anyExpression, fc.nat(), typo, (expression, seed, typed) => {
        const printed = printExpression(expression);
        const at = seed % printed.length;
        const source = printed.slice(0, at) + typed + printed.slice(at + 1);
        const error = failure(source);
        if (error) {
          expect(error.column).toBeLessThanOrEqual(source.length + 1);
        } else {
          const reprinted = printExpression(parseExpression(source));
          expect(printExpression(parseExpression(reprinted))).toBe(reprinted);
        }
      }),
      { numRuns: 500 },
    );
  });
});

describe('limits', () => {
  it.each<[string, (depth: number) => string]>([
    ['brackets', (depth) => `${'('.repeat(depth)}p${')'.repeat(depth)} <p>`],
    ['repetitions', (depth) => `p${'*'.repeat(depth)} <p>`],
    ['combinations', (depth) => `${'(p '.repeat(depth)}p${')'.repeat(depth)} <p>`],
    ['paths', (depth) => `<{${'a > '.repeat(depth - 1)}a}>`],
    [':inside', (depth) => `<{${'a:inside('.repeat(depth - 1)}a${')'.repeat(depth - 1)}}>`],
  ])('bounds the nesting of %s', (_, nested) => {
    expect(failure(nested(200))).toBeUndefined();
    expect(failure(nested(201))?.code).toBe('too-deep');
    expect(failure(nested(500), { maxDepth: 500 })).toBeUndefined();
    expect(failure(nested(50_000), { maxDepth: 500 })?.code).toBe('too-deep');
  });

  it('bounds the length', () => {
    expect(failure('<p>'.padEnd(1_000_001))?.code).toBe('too-long');
    expect(failure('<p> q', { maxLength: 4 })?.code).toBe('too-long');
    expect(failure('<p> q', { maxLength: 5 })).toBeUndefined();
  });

  it.each([{ maxDepth: 501 }, { maxDepth: 0 }, { maxLength: Number.NaN }])('refuses the option %o', (options) => {
    expect(failure('<p>', options)?.code).toBe('invalid-option');
  });

  it('does not count length as depth', () => {
    const source = `(${'p - '.repeat(50_000)}p) <p>${' q'.repeat(50_000)}`;
    expect(printExpression(parseExpression(source))).toBe(source);
  });

  it('prints a tree built in code at any depth', () => {
    let left: Regex = { kind: 'empty-word' };
    for (let depth = 0; depth < 50_000; depth++) left = { kind: 'star', body: left };
    expect(printExpression({ ...parseExpression('<p>'), left })).toBe(`()${'*'.repeat(50_000)} <p> ()`);
  });
});
