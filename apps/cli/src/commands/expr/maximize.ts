import { type MaximizeOptions, maximize, printExpression } from '@ternary/expressions';
import { runBatch } from './batch.js';
import type { ExprFlags } from './declare.js';
import { explained, parseLimits, readExpression } from './sources.js';
import { printLines } from './words.js';

interface MaximizeFlags extends ExprFlags {
  method?: MaximizeOptions['method'];
}

export async function runMaximize(source: string | undefined, flags: MaximizeFlags): Promise<void> {
  if (flags.batch) {
    return runBatch(source, flags, (expression, options) => ({
      expression: printExpression(maximize(expression, { ...options, ...parseLimits(flags), method: flags.method })),
    }));
  }
  const expression = await readExpression(source, flags);
  await printLines([printExpression(explained(() => maximize(expression, { ...flags, ...parseLimits(flags) })))]);
}
