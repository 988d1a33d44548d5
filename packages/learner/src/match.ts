import { checkOption, LearnerError } from './errors.js';
import type { ExpressionPart, TemplateExpression } from './expression.js';

/** A half-open range of the matched text. */
export interface Capture {
  readonly from: number;
  readonly to: number;
}

export interface MatchOptions {
  /** The most steps taken, a byte of memory counting as one. Default 250,000,000. */
  maxSteps?: number;
}

/** Enough to try each of 2,000 groups at each of 30,000 tokens. */
const MAX_STEPS = 250_000_000;

/** Captures are shared between the branches of the search, newest first. */
interface Trail extends Capture {
  readonly column: number;
  readonly earlier: Trail | null;
}

/** A way to go on: at part `at` and `position`, inside a capture that began at `from` unless that is -1. */
interface Thread {
  readonly at: number;
  readonly position: number;
  readonly from: number;
  readonly trail: Trail | null;
}

/**
 * Matches a whole text, and returns for each group all that it captured, or null if the text does not match.
 * Captures are as short as possible and quantifiers are greedy. The search backtracks, but enters each part at most
 * once at each position, so its time is bounded by the product of the two lengths.
 */
export function matchTemplateExpression(
  expression: TemplateExpression,
  text: ArrayLike<number>,
  { maxSteps = MAX_STEPS }: MatchOptions = {},
): Capture[][] | null {
  checkOption('maxSteps', maxSteps, maxSteps >= 0, 'at least 0');
  const { parts } = expression;
  const { opens, ors, closes } = linkBrackets(parts);
  const visited = new Array<Uint8Array | undefined>(parts.length);
  let steps = 0;

  const firstVisit = (at: number, position: number): boolean => {
    let bits = visited[at];
    if (!bits) {
      bits = visited[at] = new Uint8Array((text.length >> 3) + 1);
      steps += bits.length;
    }
    if (++steps > maxSteps) {
      throw new LearnerError('too-many-steps', `Matching takes over ${maxSteps} steps. Raise maxSteps to go on.`);
    }
    const seen = bits[position >> 3] & (1 << (position & 7));
    bits[position >> 3] |= 1 << (position & 7);
    return seen === 0;
  };
  const occursAt = (symbols: readonly number[], position: number): boolean => {
    let length = 0;
    while (length < symbols.length && text[position + length] === symbols[length]) length++;
    steps += length;
    return length === symbols.length;
  };

  const threads: Thread[] = [{ at: 0, position: 0, from: -1, trail: null }];
  nextThread: for (let thread = threads.pop(); thread; thread = threads.pop()) {
    let { at, position, from, trail } = thread;
    for (; at < parts.length; at++) {
      const part = parts[at];
      if (part.kind === 'literal') {
        if (!occursAt(part.symbols, position)) continue nextThread;
        position += part.symbols.length;
      } else if (part.kind === 'capture') {
        if (from < 0) from = position;
        const following = parts[at + 1];
        do {
          if (position === text.length || !firstVisit(at, position++)) continue nextThread;
        } while (following?.kind === 'literal' && following.symbols[0] !== text[position]);
        threads.push({ at, position, from, trail });
        trail = { column: part.column, from, to: position, earlier: trail };
        from = -1;
      } else if (part.kind === 'open') {
        if (!firstVisit(at, position)) continue nextThread;
        const close = parts[closes[at]];
        const skippable = close.kind === 'close' && (close.quantifier === '?' || close.quantifier === '*');
        if (skippable) threads.push({ at: closes[at] + 1, position, from, trail });
        if (ors[at] > 0) threads.push({ at: ors[at] + 1, position, from, trail });
      } else if (part.kind === 'or') {
        at = closes[opens[at]] - 1;
      } else if (part.quantifier === '*' || part.quantifier === '+') {
        threads.push({ at: at + 1, position, from, trail });
        at = opens[at] - 1;
      }
    }
    if (position === text.length) return capturesOf(trail, expression.groups);
  }
  return null;
}

/** `opens` leads from an `or` or a `close` to its `open`; `ors` and `closes` lead back. */
function linkBrackets(parts: readonly ExpressionPart[]) {
  const opens = new Int32Array(parts.length);
  const ors = new Int32Array(parts.length);
  const closes = new Int32Array(parts.length);
  const unclosed: number[] = [];
  parts.forEach(({ kind }, at) => {
    if (kind === 'open') unclosed.push(at);
    if (kind !== 'or' && kind !== 'close') return;
    opens[at] = unclosed[unclosed.length - 1];
    (kind === 'or' ? ors : closes)[opens[at]] = at;
    if (kind === 'close') unclosed.pop();
  });
  return { opens, ors, closes };
}

function capturesOf(last: Trail | null, groups: number): Capture[][] {
  const captures = Array.from({ length: groups }, (): Capture[] => []);
  for (let trail = last; trail; trail = trail.earlier) captures[trail.column].push({ from: trail.from, to: trail.to });
  return captures.map((ofGroup) => ofGroup.reverse());
}
