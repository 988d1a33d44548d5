// The Ternary algorithm as published: the longest shared pattern at each node, and one regular expression for the page.
import { buildTree, LearnerError, matchTemplateExpression, templateExpression } from '@ternary/learner';
import { readText, SymbolTable, TokenKind, type Tokens } from '@ternary/tokenizer';
import { tokensOf } from '@ternary/wrapper';
import type { Algorithm } from './algorithm.js';
import { EvaluationError } from './errors.js';

/** Bare tags and whole texts. The tokenizer's own symbols carry class names, which is a refinement of ours. */
function symbolsOf(tokens: Tokens, table: SymbolTable): Int32Array {
  return Int32Array.from(tokens.kinds, (kind, at) =>
    table.intern(`${kind}${kind === TokenKind.Text ? tokens.text(at) : tokens.name(at)}`),
  );
}

function withinBudget<Outcome>(work: () => Outcome): Outcome {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof LearnerError) || error.code === 'invalid-option') throw error;
    // `min` is fixed here.
    throw new EvaluationError('over-budget', error.message.replace('raise min or ', 'raise '));
  }
}

export const paper: Algorithm = (pages, options = {}) => {
  const { maxSteps } = options;
  const table = new SymbolTable();
  const texts = pages.map((page) => symbolsOf(tokensOf(page, options), table));
  const expression = templateExpression(withinBudget(() => buildTree(texts, { maxSteps })));
  if (expression.groups === 0) {
    throw new EvaluationError('no-template', 'The pages do not differ. Give pages about different things.');
  }
  return (page) => {
    const tokens = tokensOf(page, options);
    const groups = withinBudget(() => matchTemplateExpression(expression, symbolsOf(tokens, table), { maxSteps }));
    if (!groups) throw new EvaluationError('unmatched', 'The regular expression does not match the page.');
    return Object.fromEntries(
      groups.map((captures, group) => [
        `group${group}`,
        captures.map(({ from, to }) => readText(tokens, from, to - 1)),
      ]),
    );
  };
};
