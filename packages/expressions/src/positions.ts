import { checkExpression, checkTokens } from './arguments.js';
import { asChain, type Chain, matchChain } from './chain.js';
import type { Expression } from './expression.js';
import { type BudgetOptions, maxStatesOf } from './options.js';
import { compileProgram, matchingLengths, type Program } from './simulation.js';
import { passes, type Token } from './token-test.js';
import { reversed } from './walk.js';

type Compiled = Chain | { readonly forward: Program; readonly backward: Program };

const compiled = new WeakMap<Expression, Compiled>();

/**
 * Every position that the mark can take, ascending, in one pass from each end. The compiled form is kept for as long as
 * the expression object, which must not be changed.
 */
export function positionsOf(expression: Expression, tokens: readonly Token[], options: BudgetOptions = {}): number[] {
  checkExpression(expression);
  checkTokens(tokens);
  const maxStates = maxStatesOf(options);
  const form = compiled.get(expression) ?? compile(expression);
  if ('landmarks' in form) return [matchChain(form, tokens)].filter((at) => at >= 0);

  const last = tokens.length - 1;
  const prefixes = matchingLengths(form.forward, tokens.length, (at) => tokens[at], maxStates);
  const candidates: number[] = [];
  for (let at = 0; at <= last; at++) {
    if (prefixes[at] && expression.mark.some((test) => passes(tokens[at], test))) candidates.push(at);
  }
  if (candidates.length === 0) return candidates;
  const suffixes = matchingLengths(form.backward, last - candidates[0], (at) => tokens[last - at], maxStates);
  return candidates.filter((at) => suffixes[last - at]);
}

function compile(expression: Expression): Compiled {
  const form = asChain(expression) ?? {
    forward: compileProgram(expression.left),
    backward: compileProgram(reversed(expression.right)),
  };
  compiled.set(expression, form);
  return form;
}
