import { expressionToDot } from '@ternary/expressions';
import type { ExprFlags } from './declare.js';
import { explained, readExpression } from './sources.js';
import { printLines } from './words.js';

export async function runDot(source: string, flags: ExprFlags): Promise<void> {
  const expression = await readExpression(source, flags);
  await printLines(explained(() => expressionToDot(expression, flags)).split('\n'));
}
