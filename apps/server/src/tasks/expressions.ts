import { type MaximizeOptions, maximize, parseExpression, positionsOf, printExpression } from '@ternary/expressions';
import { type ExpressionVerdict, checkExpression as verdictOn } from '@ternary/pipeline/internal';
import { readText, tokenize } from '@ternary/tokenizer';
import { viewsOf } from '@ternary/wrapper';
import type { Context } from './context.js';

/** An ambiguous expression can mark every token of a page. */
const MAX_MATCHES = 100;
const MAX_TEXT_LENGTH = 1000;

interface Request {
  readonly expression: string;
  readonly alphabet?: readonly string[];
}

export interface Matches {
  readonly total: number;
  readonly matches: readonly { at: number; name: string; text: string }[];
}

export function checkExpression({ expression, alphabet }: Request): ExpressionVerdict {
  return verdictOn(parseExpression(expression), { alphabet });
}

export function maximizeExpression({ expression, ...options }: Request & Pick<MaximizeOptions, 'method'>): {
  expression: string;
} {
  return { expression: printExpression(maximize(parseExpression(expression), options)) };
}

export function matchExpression(
  { expression, content }: { expression: string; content: string },
  context: Context,
): Matches {
  const tokens = tokenize(content, context.limits);
  const views = viewsOf(tokens);
  const positions = positionsOf(parseExpression(expression), views);
  const matchAt = (at: number) => ({ at, name: views[at].name, text: readText(tokens, at).slice(0, MAX_TEXT_LENGTH) });
  return { total: positions.length, matches: positions.slice(0, MAX_MATCHES).map(matchAt) };
}
