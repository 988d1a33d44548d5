import {
  ambiguityOf,
  asChain,
  type Chain,
  type Expression,
  ExpressionError,
  fromChain,
  parseExpression,
  positionsOf,
  printExpression,
  runChain,
} from '@ternary/expressions';
import type { Reach } from '../format.js';
import type { Region } from '../view/parsed-page.js';

/** Enough for the rules of some hundred wrappers; a long-running process that sees more starts afresh. */
const MAX_COMPILED = 50_000;
const compiled = new Map<string, Chain | Expression>();

function unambiguous(expression: Expression): Expression {
  if (ambiguityOf(expression))
    throw new ExpressionError('ambiguous', 'The expression can mark two tokens of one page.');
  // Some expressions are refused only when they are first run.
  positionsOf(expression, []);
  return expression;
}

/** A stored expression, ready to run: as a chain if it is one. Throws an `ExpressionError` if it is none, or ambiguous. */
export function compile(source: string): Chain | Expression {
  let form = compiled.get(source);
  if (!form) {
    const expression = parseExpression(source);
    form = asChain(expression) ?? unambiguous(expression);
    if (compiled.size >= MAX_COMPILED) compiled.clear();
    compiled.set(source, form);
  }
  return form;
}

export function printChain(chain: Chain): string {
  return printExpression(fromChain(chain));
}

/** The position that an expression marks in a region, or -1. A chain jumps; any other expression reads every token. */
export function locate(expression: string | Chain, { page, from, to }: Region): number {
  const form = typeof expression === 'string' ? compile(expression) : expression;
  if ('landmarks' in form) return runChain(form, from, to, page.index.seek);
  try {
    const [mark] = positionsOf(form, page.index.tokens.slice(from, to));
    return mark === undefined ? -1 : from + mark;
  } catch (error) {
    // The rule is silent on a page that is too much for it, and its field is then reported as any lost one is.
    if (error instanceof ExpressionError && error.code === 'state-budget') return -1;
    throw error;
  }
}

/** The stretch of a region that starts at a mark. */
export function stretch(region: Region, mark: number, { extent, until }: Reach): Region {
  const { page } = region;
  const own = page.tokens.ends[mark] + 1;
  const end = extent === 'line' ? page.lineEnd(own - 1) : extent === 'siblings' ? page.parentEnd(mark) : own;
  const to = Math.min(end, region.to);
  const stop = until === undefined ? -1 : locate(until, { page, from: extent ? own : mark + 1, to });
  return { page, from: mark, to: stop < 0 ? to : stop };
}
