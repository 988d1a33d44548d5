// test = SYMBOL | quoted | quoted "..." | "{" path "}"
// path = step ((">" | space) step)*
// step = ("*" | "text()" | "tag(" quoted ")" | NAME)? part*          not empty
// part = "." name | "#" name | "~" name | "[" name ("=" name)? "]" | quoted | quoted "..." | ":inside(" path ")"
// name = NAME | quoted
import { ELLIPSIS, NAME, SYMBOL } from './lexicon.js';
import type { Scanner } from './scanner.js';
import { TEXT, type TokenTest } from './token-test.js';

/** A test being read. */
interface Draft extends TokenTest {
  name?: string;
  text?: string;
  startsWith?: string;
  classes?: string[];
  words?: string[];
  attributes?: [string, string | null][];
  parent?: TokenTest;
  inside?: TokenTest;
}

/** A test and the number of tests on its longest line of `parent` and `inside`, itself included. */
interface Nested {
  readonly test: Draft;
  height: number;
}

const PATH_END = /[})]|$/y;

/** Reads a test if one comes next. */
export function readTest(scanner: Scanner): TokenTest | undefined {
  const start = scanner.offset;
  if (scanner.eat('{')) {
    const { test } = readPath(scanner, 1);
    scanner.close('}', start);
    return test;
  }
  const name = scanner.match(SYMBOL);
  if (name !== undefined) {
    if (scanner.peek() === '/') scanner.fail('a space between two symbols');
    return { name };
  }
  const test: Draft = {};
  if (!readText(scanner, test)) return undefined;
  // A miscounted ellipsis must not pass for "any symbol".
  if (scanner.peek() === '.') scanner.fail(`exactly "${ELLIPSIS}" after a prefix, or a space before "."`);
  return test;
}

function readPath(scanner: Scanner, depth: number): Nested {
  scanner.checkDepth(depth);
  scanner.skipSpace();
  let path = readStep(scanner, depth);
  for (;;) {
    scanner.checkDepth(path.height);
    const spaced = scanner.skipSpace();
    const relation = scanner.eat('>') ? 'parent' : 'inside';
    if (relation === 'inside' && (!spaced || scanner.sees(PATH_END))) return path;
    scanner.skipSpace();
    const start = scanner.offset;
    const step = readStep(scanner, depth);
    if (step.test[relation]) {
      scanner.offset = start;
      scanner.fail('">" before a step with :inside(…), since a step takes only one ancestor test');
    }
    step.test[relation] = path.test;
    step.height = Math.max(step.height, path.height + 1);
    path = step;
  }
}

function readStep(scanner: Scanner, depth: number): Nested {
  const start = scanner.offset;
  const name = readTagName(scanner);
  const test: Draft = name === undefined ? {} : { name };
  let height = 1;
  for (;;) {
    if (readPart(scanner, test)) continue;
    if (test.inside || !scanner.eat(':inside(')) break;
    const opened = scanner.offset - 1;
    const ancestor = readPath(scanner, depth + 1);
    scanner.close(')', opened);
    test.inside = ancestor.test;
    height = ancestor.height + 1;
  }
  if (scanner.offset === start) {
    scanner.fail('a tag name, .class, #id, ~word, [attribute], quoted text, text() or *');
  }
  return { test, height };
}

function readTagName(scanner: Scanner): string | undefined {
  if (scanner.eat('*')) return undefined;
  if (scanner.eat('text()')) return TEXT;
  if (!scanner.eat('tag(')) return scanner.match(NAME);
  const opened = scanner.offset - 1;
  const name = readName(scanner, 'a tag name');
  scanner.close(')', opened);
  return name;
}

function readPart(scanner: Scanner, test: Draft): boolean {
  if (scanner.eat('.')) {
    test.classes = append(test.classes, readName(scanner, 'a class name'));
  } else if (scanner.eat('~')) {
    test.words = append(test.words, readName(scanner, 'a word'));
  } else if (scanner.eat('#')) {
    test.attributes = append(test.attributes, ['id', readName(scanner, 'an id')]);
  } else if (scanner.eat('[')) {
    test.attributes = append(test.attributes, readAttribute(scanner));
  } else {
    return readText(scanner, test);
  }
  return true;
}

function readAttribute(scanner: Scanner): [string, string | null] {
  const opened = scanner.offset - 1;
  scanner.skipSpace();
  const name = readName(scanner, 'an attribute name');
  scanner.skipSpace();
  if (!scanner.eat('=')) {
    scanner.close(']', opened, '"="');
    return [name, null];
  }
  scanner.skipSpace();
  const value = readName(scanner, 'an attribute value');
  scanner.close(']', opened, 'quotes around the whole value');
  return [name, value];
}

function readText(scanner: Scanner, test: Draft): boolean {
  const start = scanner.offset;
  const text = scanner.quoted();
  if (text === undefined) return false;
  const part = scanner.eat(ELLIPSIS) ? 'startsWith' : 'text';
  if (test[part] !== undefined) {
    scanner.offset = start;
    scanner.fail('at most one text and one prefix in a step');
  }
  test[part] = text;
  return true;
}

function readName(scanner: Scanner, expected: string): string {
  return scanner.match(NAME) ?? scanner.quoted() ?? scanner.fail(expected);
}

function append<T>(list: T[] | undefined, item: T): T[] {
  if (!list) return [item];
  list.push(item);
  return list;
}
