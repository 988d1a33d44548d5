import {
  asChain,
  type Chain,
  ExpressionError,
  fromChain,
  parseExpression,
  printExpression,
  runChain,
} from '@ternary/expressions';
import type { Reach } from '../format.js';
import type { Region } from '../page/parsed-page.js';

/** Enough for the rules of some hundred wrappers; a long-running process that sees more starts afresh. */
const MAX_COMPILED = 50_000;
const compiled = new Map<string, Chain>();

/** A stored expression, ready to run. Throws an `ExpressionError` if it is none. */
export function compile(source: string): Chain {
  let chain = compiled.get(source) ?? null;
  if (!chain) {
    chain = asChain(parseExpression(source));
    if (!chain) throw new ExpressionError('syntax', 'The expression is not a landmark chain.');
    if (compiled.size >= MAX_COMPILED) compiled.clear();
    compiled.set(source, chain);
  }
  return chain;
}

export function printChain(chain: Chain): string {
  return printExpression(fromChain(chain));
}

/** The position that an expression marks in a region, or -1. */
export function locate(expression: string | Chain, { page, from, to }: Region): number {
  return runChain(typeof expression === 'string' ? compile(expression) : expression, from, to, page.index.seek);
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
