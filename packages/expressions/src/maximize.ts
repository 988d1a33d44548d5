import { isUnambiguous, requireUnambiguous } from './ambiguity.js';
import { ExpressionError } from './errors.js';
import type { Expression } from './expression.js';
import { leftFiltered } from './filtering.js';
import { maximizedGenerally } from './general.js';
import { liesWithinChain } from './jumps.js';
import { isMaximalChain } from './maximality.js';
import { ifAffordable, type TheoryOptions } from './options.js';
import { maximizedByPivots, withChainedStart } from './pivots.js';
import { parsingBack } from './readable.js';
import { mirrored } from './walk.js';

export interface MaximizeOptions extends TheoryOptions {
  /** Use only this method. All but `general` can fail with `not-applicable`. Default: `pivots`, then `general`. */
  readonly method?: 'pivots' | 'left-filtering' | 'right-filtering' | 'general';
}

type Method = (expression: Expression, options: TheoryOptions) => Expression | undefined;

const METHODS: Record<NonNullable<MaximizeOptions['method']>, { run: Method; needs: string }> = {
  pivots: { run: byPivotsFromEitherEnd, needs: 'one side can be widened to .*' },
  'left-filtering': {
    run: leftFiltered,
    needs: 'the right side can be widened to .* and the left holds a bounded number of marks',
  },
  'right-filtering': {
    run: fromTheEnd(leftFiltered),
    needs: 'the left side can be widened to .* and the right holds a bounded number of marks',
  },
  general: { run: maximizedGenerally, needs: 'the expression is unambiguous' },
};

/**
 * A maximal unambiguous generalization. There may be infinitely many; those from pivots depend least on the pages that
 * the expression came from, so they are preferred. Throws `ambiguous` if the expression is.
 */
export function maximize(expression: Expression, options: MaximizeOptions = {}): Expression {
  const { method } = options;
  if (method !== undefined && !Object.hasOwn(METHODS, method)) {
    throw new ExpressionError('invalid-option', `method must be one of ${Object.keys(METHODS).join(', ')}.`);
  }
  requireUnambiguous(expression, options);
  if (method === undefined) {
    return (
      byPivotsFromEitherEnd(expression, options, ifAffordable) ??
      ifAffordable(() => finishedChains(expression, options)) ??
      parsingBack(maximizedGenerally(expression, options), options)
    );
  }
  const result = METHODS[method].run(expression, options);
  if (result) return parsingBack(result, options);
  throw new ExpressionError(
    'not-applicable',
    `The method ${method} applies only when ${METHODS[method].needs}. Leave the method out.`,
  );
}

function fromTheEnd(method: Method): Method {
  return (expression, options) => {
    const result = method(mirrored(expression), options);
    return result && mirrored(result);
  };
}

function byPivotsFromEitherEnd(
  expression: Expression,
  options: TheoryOptions,
  attempt: typeof ifAffordable = (work) => work(),
): Expression | undefined {
  if (isMaximalChain(expression, options)) return expression;
  const methods = [maximizedByPivots, fromTheEnd(maximizedByPivots)];
  // From the start, unless only the end gives a plain chain.
  if (!liesWithinChain(expression) && liesWithinChain(mirrored(expression))) methods.reverse();
  for (const method of methods) {
    const result = attempt(() => {
      const found = method(expression, options);
      return found && parsingBack(found, options);
    });
    if (result) return result;
  }
  return undefined;
}

/** Where both sides are needed, pivots still replace their far ends, and the general construction does the rest. */
function finishedChains(expression: Expression, options: TheoryOptions): Expression | undefined {
  const widened = mirrored(withChainedStart(mirrored(withChainedStart(expression))));
  // A far end that matches nothing can hide an ambiguity in the rest.
  return isUnambiguous(widened, options) ? parsingBack(maximizedGenerally(widened, options), options) : undefined;
}
