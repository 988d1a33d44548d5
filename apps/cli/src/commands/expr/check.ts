import { ambiguityOf, maximalityOf } from '@ternary/expressions';
import { checkExpression } from '@ternary/pipeline/internal';
import { runBatch } from './batch.js';
import type { ExprFlags } from './declare.js';
import { explained, readExpression } from './sources.js';
import { printLines, showWord } from './words.js';

export async function runCheck(source: string | undefined, flags: ExprFlags): Promise<void> {
  if (flags.batch) return runBatch(source, flags, checkExpression);
  const expression = await readExpression(source, flags);
  const ambiguity = explained(() => ambiguityOf(expression, flags));
  if (ambiguity) {
    const splits = ambiguity.splits.map((at) => `  ${showWord(ambiguity.word, at)}`);
    return printLines(['Ambiguous: the mark can take two places in one word.', ...splits]);
  }
  // Printed first, since the second question is the hard one and may exceed the budget.
  await printLines(['Unambiguous.']);
  const addition = explained(() => maximalityOf(expression, flags));
  if (!addition) return printLines(['Maximal.']);
  const word = addition.word.length === 0 ? '() (the empty word)' : showWord(addition.word);
  await printLines([`Not maximal: the ${addition.side} side could also match`, `  ${word}`]);
}
