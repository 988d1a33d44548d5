import {
  ambiguityOf,
  type MaximizeOptions,
  maximalityOf,
  maximize,
  parseExpression,
  positionsOf,
  printExpression,
} from '@ternary/expressions';
import { viewsOf } from '@ternary/pipeline';
import { readText, tokenize } from '@ternary/tokenizer';
import type { Context } from './context.js';

/** An ambiguous expression can mark every token of a page. */
const MAX_MATCHES = 100;
const MAX_TEXT_LENGTH = 1000;

interface Request {
  readonly expression: string;
  readonly alphabet?: readonly string[];
}

export interface Verdict {
  readonly unambiguous: boolean;
  /** Null for an ambiguous expression. */
  readonly maximal: boolean | null;
  readonly witness?: { word: readonly string[]; splits?: readonly number[]; side?: 'left' | 'right' };
}

export interface Matches {
  readonly total: number;
  readonly matches: readonly { at: number; name: string; text: string }[];
}

export function checkExpression({ expression: text, alphabet }: Request): Verdict {
  const expression = parseExpression(text);
  const ambiguity = ambiguityOf(expression, { alphabet });
  if (ambiguity)
    return { unambiguous: false, maximal: null, witness: { word: ambiguity.word, splits: ambiguity.splits } };
  const addition = maximalityOf(expression, { alphabet });
  return {
    unambiguous: true,
    maximal: !addition,
    ...(addition && { witness: { side: addition.side, word: addition.word } }),
  };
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
