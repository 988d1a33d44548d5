// expression = regex? "<" (test | "[" test* "]") ">" regex?
// regex      = atoms joined by the operators of INFIX and POSTFIX
// atom       = "." | test | "[" "^"? test* "]" | "(" regex? ")"
import { combine, EMPTY_WORD, type Expression, type Regex, type Repetition } from './expression.js';
import { INFIX, POSTFIX } from './lexicon.js';
import { readTest } from './parse-test.js';
import { type ParseOptions, Scanner } from './scanner.js';
import type { Landmark, TokenTest } from './token-test.js';

/** A tree and the number of operators on its longest branch. Brackets alone do not bound that: `p****` has none. */
interface Tree {
  readonly regex: Regex;
  readonly height: number;
}

const ATOM_START = /[\p{L}\p{N}_/.[({'"]/uy;
const SIDE_END = /<|$/y;
const REPETITIONS = new Map(Object.entries(POSTFIX).map(([kind, sign]) => [sign, kind as Repetition['kind']]));

/** Reads an expression in the core or the extended syntax. A side that is left out is the empty word. */
export function parseExpression(source: string, options: ParseOptions = {}): Expression {
  const scanner = new Scanner(source, options);
  const left = readSide(scanner);
  const mark = readMark(scanner);
  const right = readSide(scanner);
  if (scanner.peek() === '<') scanner.fail('only one mark');
  if (scanner.peek() !== '') scanner.fail('a symbol, an operator or the end');
  return { left, mark, right };
}

function readSide(scanner: Scanner): Regex {
  scanner.skipSpace();
  return scanner.sees(SIDE_END) ? EMPTY_WORD : readCombination(scanner, 0, 0).regex;
}

function readMark(scanner: Scanner): Landmark {
  const opened = scanner.offset;
  if (!scanner.eat('<')) scanner.fail('a mark such as <p>');
  scanner.skipSpace();
  const start = scanner.offset;
  const mark = scanner.eat('[')
    ? readMembers(scanner, start)
    : [readTest(scanner) ?? scanner.fail('a symbol, quoted text, a {test} or a [set] as the mark')];
  scanner.close('>', opened, braceHint(scanner));
  return mark;
}

/** Reads operands joined by the operator at `level` of INFIX, and any space after them. */
function readCombination(scanner: Scanner, level: number, brackets: number): Tree {
  if (level === INFIX.length) return readRepetition(scanner, brackets);
  const { kind, sign } = INFIX[level];
  const parts: Regex[] = [];
  let height = 0;
  do {
    const part = readCombination(scanner, level + 1, brackets);
    parts.push(part.regex);
    height = Math.max(height, part.height);
  } while (sign === '' ? scanner.sees(ATOM_START) : scanner.eat(sign));
  if (parts.length > 1) scanner.checkDepth(++height);
  return { regex: combine(kind, parts), height };
}

function readRepetition(scanner: Scanner, brackets: number): Tree {
  scanner.skipSpace();
  let { regex, height } =
    scanner.peek() === '(' ? readGroup(scanner, brackets + 1) : { regex: readSet(scanner), height: 0 };
  for (;;) {
    scanner.skipSpace();
    const kind = REPETITIONS.get(scanner.peek());
    if (!kind) return { regex, height };
    scanner.checkDepth(++height);
    scanner.offset++;
    regex = { kind, body: regex };
  }
}

function readGroup(scanner: Scanner, brackets: number): Tree {
  scanner.checkDepth(brackets);
  const opened = scanner.offset++;
  scanner.skipSpace();
  if (scanner.eat(')')) return { regex: EMPTY_WORD, height: 0 };
  const group = readCombination(scanner, 0, brackets);
  if (scanner.peek() === '<') scanner.fail('")" before the mark, which cannot be inside brackets');
  scanner.close(')', opened);
  return group;
}

function readSet(scanner: Scanner): Regex {
  const start = scanner.offset;
  if (scanner.eat('.')) return { kind: 'set', negated: true, tests: [] };
  if (scanner.eat('[')) {
    const negated = scanner.eat('^');
    return { kind: 'set', negated, tests: readMembers(scanner, start) };
  }
  const test = readTest(scanner) ?? scanner.fail('a symbol, quoted text, ".", a {test}, a [set] or "("');
  return { kind: 'set', negated: false, tests: [test] };
}

function readMembers(scanner: Scanner, opened: number): Landmark {
  const tests: TokenTest[] = [];
  for (;;) {
    scanner.skipSpace();
    const test = readTest(scanner);
    if (!test) break;
    tests.push(test);
  }
  scanner.close(']', opened, braceHint(scanner) || 'a symbol, quoted text, a {test}');
  return tests;
}

/** People write `<my-card>` and `[span.price]`; say what is missing. */
function braceHint(scanner: Scanner): string {
  return scanner.sees(/[-.:#~]/y) ? 'braces around the test, as in {my-card} or {span.price}' : '';
}
