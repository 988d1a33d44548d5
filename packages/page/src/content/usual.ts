// Where a template's pages usually have their content. The model is asked about a sample, and its answers stand for the rest.
import { isBlock, type Tokens } from '@ternary/tokenizer';
import type { TokenRange } from './blocks.js';
import type { Box, Layout } from './layout.js';
import { outgrownIn, pathsOf } from './outgrown.js';
import type { ContentTemplate } from './template-choice.js';

/** Of the words at a path. A few too many do a search less harm than a few too few. */
const USUALLY_KEPT = 0.2;

function blockAround(inner: Box | undefined): Box | undefined {
  let box = inner;
  while (box && !isBlock(box.tag)) box = box.parent;
  return box;
}

/** The paths of block elements at which being content changes, from not being so at the top. What holds content is content. */
export function turnsOf(sample: readonly { layout: Layout; kept: Uint8Array }[]): Record<'into' | 'outOf', number[]> {
  const paths = new Map<number | undefined, { parent?: number; words: number; kept: number }>();
  for (const { layout, kept } of sample) {
    for (const { tag, path, parent } of layout.boxes)
      if (isBlock(tag) && !paths.has(path)) paths.set(path, { parent: blockAround(parent)?.path, words: 0, kept: 0 });
    for (const [nth, words] of layout.wordCounts.entries()) {
      const tally = paths.get(blockAround(layout.boxOf[nth])?.path);
      if (!tally) continue;
      tally.words += words;
      tally.kept += kept[nth] * words;
    }
  }
  const content = new Set<number | undefined>();
  for (const [path, { parent, words, kept }] of [...paths].reverse())
    if (content.has(path) || kept > USUALLY_KEPT * words) content.add(path).add(parent ?? path);
  const turns = [...paths].flatMap(([path, { parent }]) =>
    content.has(path) === content.has(parent) ? [] : (path ?? []),
  );
  return { into: turns.filter((path) => content.has(path)), outOf: turns.filter((path) => !content.has(path)) };
}

/**
 * An element that the sample did not have goes with the one around it. Undefined if the template has no answer for the
 * page, as when that has far more text than the sample in a place that is left out.
 */
export function usualContentOf(tokens: Tokens, template: ContentTemplate): TokenRange[] | undefined {
  const turns = new Set(template.turns);
  if (turns.size === 0 || tokens.syntax === 'xml') return undefined;
  if (outgrownIn(tokens, template.allowances).size > 0) return undefined;
  const paths = pathsOf(tokens);
  const edges: number[] = [];
  for (let at = 0; at < tokens.length; at++) if (paths[at] && turns.has(paths[at])) edges.push(at, tokens.ends[at] + 1);
  edges.sort((a, b) => a - b);
  const ranges: TokenRange[] = [];
  for (let nth = 0; nth < edges.length; nth += 2)
    if (edges[nth] < edges[nth + 1]) ranges.push({ from: edges[nth], to: edges[nth + 1] - 1 });
  return ranges.length > 0 ? ranges : undefined;
}
