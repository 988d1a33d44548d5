import { compareExpressions, type Excess } from '@ternary/expressions';
import type { ExprFlags } from './declare.js';
import { checkOneStandardInput, explained, readExpression } from './sources.js';
import { printLines, showWord } from './words.js';

const VERDICTS = {
  equivalent: 'They are equivalent.',
  narrower: 'The second generalizes the first.',
  wider: 'The first generalizes the second.',
  incomparable: 'Neither generalizes the other.',
};

export async function runCompare(firstSource: string, secondSource: string, flags: ExprFlags): Promise<void> {
  checkOneStandardInput([firstSource, secondSource]);
  const first = await readExpression(firstSource, flags);
  const second = await readExpression(secondSource, flags);
  const { order, onlyFirst, onlySecond } = explained(() => compareExpressions(first, second, flags));
  await printLines([VERDICTS[order], ...describe('first', onlyFirst), ...describe('second', onlySecond)]);
}

function describe(which: string, excess: Excess | null): string[] {
  if (!excess) return [];
  const part = excess.part === 'mark' ? 'mark' : `${excess.part} side`;
  return [`  Only the ${which}'s ${part} matches: ${showWord(excess.word)}`];
}
