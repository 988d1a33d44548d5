import type { MarkedWord } from './marked-word.js';
import { readTest } from './parse-test.js';
import { type ParseOptions, Scanner } from './scanner.js';
import type { TokenTest } from './token-test.js';

/** Reads a page written as symbols or tests, such as `dt 'Weight' /dt <dd>`. Without a mark, `mark` is -1. */
export function parseWord(source: string, options: ParseOptions = {}): MarkedWord {
  const scanner = new Scanner(source, options);
  const word: TokenTest[] = [];
  let mark = -1;
  for (scanner.skipSpace(); scanner.peek() !== ''; scanner.skipSpace()) {
    const opened = scanner.offset;
    if (mark >= 0 && scanner.peek() === '<') scanner.fail('only one mark');
    const isMark = scanner.eat('<');
    scanner.skipSpace();
    word.push(readTest(scanner) ?? scanner.fail('a symbol, quoted text or a {test}'));
    if (!isMark) continue;
    scanner.close('>', opened);
    mark = word.length - 1;
  }
  return { word, mark };
}
