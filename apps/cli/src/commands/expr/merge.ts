import { disambiguate, type MarkedWord, merge, printExpression } from '@ternary/expressions';
import { tell } from '../../terminal/messages.js';
import type { PageFlags } from './declare.js';
import { markedWordOf, readInputs } from './pages.js';
import { checkOneStandardInput, explained, parseLimits } from './sources.js';
import { printLines } from './words.js';

interface MergeFlags extends PageFlags {
  markAttribute: string;
  maxWordLength?: number;
}

export async function runMerge(args: readonly string[], flags: MergeFlags): Promise<void> {
  checkOneStandardInput(args);
  const examples: MarkedWord[] = [];
  for await (const input of readInputs(args, flags)) examples.push(markedWordOf(input, flags.markAttribute));
  const options = { ...flags, ...parseLimits(flags) };
  const merged = explained(() => merge(examples, options));
  const result = explained(() => disambiguate(merged, { examples }, options));
  if (result !== merged) tell('The merged expression was ambiguous, and has been narrowed.');
  await printLines([printExpression(result)]);
}
