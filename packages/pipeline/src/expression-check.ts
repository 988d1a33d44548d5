import { ambiguityOf, type Expression, maximalityOf, type TheoryOptions } from '@ternary/expressions';

export interface ExpressionVerdict {
  readonly unambiguous: boolean;
  /** Null for an ambiguous expression. */
  readonly maximal: boolean | null;
  readonly witness?: { word: readonly string[]; splits?: readonly number[]; side?: 'left' | 'right' };
}

/** The answer of both `expr check --batch` and the HTTP API. */
export function checkExpression(expression: Expression, options: TheoryOptions): ExpressionVerdict {
  const ambiguity = ambiguityOf(expression, options);
  if (ambiguity)
    return { unambiguous: false, maximal: null, witness: { word: ambiguity.word, splits: ambiguity.splits } };
  const addition = maximalityOf(expression, options);
  if (!addition) return { unambiguous: true, maximal: true };
  return { unambiguous: true, maximal: false, witness: { side: addition.side, word: addition.word } };
}
