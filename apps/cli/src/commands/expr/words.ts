import { print } from '../../output/print.js';
import { safeLine } from '../../terminal/safe-text.js';

/** A word of a witness, in the syntax of expressions, with the symbol at `mark` in angle brackets. */
export function showWord(word: readonly string[], mark = -1): string {
  return word.map((symbol, at) => (at === mark ? `<${symbol}>` : symbol)).join(' ') || '()';
}

export function printLines(lines: readonly string[]): Promise<void> {
  return print(lines.map((line) => `${safeLine(line)}\n`).join(''));
}
