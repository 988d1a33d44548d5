// A list of thousands shows no more of its template than some dozens of its items do, and the odd ones among the rest.
import { excerptOf, TokenKind, type Tokens } from '@ternary/tokenizer';
import { spread, sumOf } from '../collections.js';
import { oddItems } from './odd-items.js';

/** A page of up to this many tokens is learnt from whole. */
const MAX_TOKENS = 20_000;
/** Siblings stay or go in blocks of this many, so that records of 2, 3, 4 or 6 elements stay in step. */
const BLOCK = 12;
/** How many blocks of a run stay, and at most as many again for their odd items. The lower are for a page of many runs. */
const BLOCKS_KEPT = [16, 4, 2];

/** The tags and classes in an element, whatever their number, and which of them are empty. */
function shapeOf(tokens: Tokens, element: number): string {
  const parts = new Set<string>();
  for (let at = element; at <= tokens.ends[element]; at++)
    if (tokens.kinds[at] === TokenKind.Open)
      parts.add(`${tokens.name(at)}.${tokens.classes(at)}${tokens.ends[at] > at + 1 ? '' : '/'}`);
  return [...parts].join();
}

/** Those that go of a run of sibling elements. Each cut ends at an element like the one that it starts with. */
function cutsIn(tokens: Tokens, run: readonly number[], count: number): [number, number][] {
  const blocks = Array.from({ length: Math.floor(run.length / BLOCK) }, (_, nth) => nth);
  const kept = new Set([...spread(blocks, count - 1), 0, blocks.length - 1]);
  const items = run.map((from) => ({ tokens, from, to: tokens.ends[from] + 1 }));
  const blockOf = (nth: number) => Math.min(Math.floor(nth / BLOCK), blocks.length - 1);
  for (const nth of oddItems(items, (each) => kept.has(blockOf(each))))
    if (kept.size < 2 * count) kept.add(blockOf(nth));
  const order = [...kept].sort((a, b) => a - b);
  return order.slice(1).flatMap((block, nth) => {
    const first = (order[nth] + 1) * BLOCK;
    const shape = shapeOf(tokens, run[first]);
    let end = block * BLOCK;
    while (end > first && shapeOf(tokens, run[end]) !== shape) end--;
    // Where all items differ, any may follow any other.
    if (end === first) end = block * BLOCK;
    return end > first ? [[run[first], run[end]]] : [];
  });
}

function cutsOf(tokens: Tokens, count: number): [number, number][] {
  const cuts = new Map<number, number>();
  for (let at = 0; at < tokens.length; at++) {
    at = cuts.get(at) ?? at;
    if (tokens.ends[at] - at <= BLOCK * count) continue;
    const run: number[] = [];
    for (let child = at + 1; child < tokens.ends[at]; child = tokens.ends[child] + 1)
      if (tokens.kinds[child] === TokenKind.Open) run.push(child);
    if (run.length >= 2 * BLOCK * count) for (const [from, to] of cutsIn(tokens, run, count)) cuts.set(from, to);
  }
  return [...cuts].sort(([a], [b]) => a - b);
}

/** A long page without most of the items of its longest lists. Rules that are learnt on it hold for the whole. */
export function abridged(whole: Tokens, maxTokens: number = MAX_TOKENS): Tokens {
  // The columns of JSON are its keys, however rare.
  if (whole.isJson) return whole;
  let cuts: [number, number][] = [];
  for (const count of BLOCKS_KEPT)
    if (whole.length - sumOf(cuts, ([from, to]) => to - from) > maxTokens) cuts = cutsOf(whole, count);
  return cuts.length > 0 ? excerptOf(whole, cuts) : whole;
}
