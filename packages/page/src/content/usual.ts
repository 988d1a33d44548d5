// Where a template's pages usually have their content. The model is asked about a sample, and its answers stand for the rest.
import { isBlock, TokenKind, type Tokens } from '@ternary/tokenizer';
import type { TokenRange } from './blocks.js';
import { type Box, type Layout, pathOf } from './layout.js';
import type { ContentTemplate } from './template-choice.js';

/** Of the words at a path. A few too many do a search less harm than a few too few. */
const USUALLY_KEPT = 0.2;

function blockAround(inner: Box | undefined): Box | undefined {
  let box = inner;
  while (box && !isBlock(box.tag)) box = box.parent;
  return box;
}

/** The paths of block elements at which being content changes, from not being so at the top. What holds content is content. */
export function turnsOf(sample: readonly { layout: Layout; kept: Uint8Array }[]): number[] {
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
  return [...paths].flatMap(([path, { parent }]) => (content.has(path) === content.has(parent) ? [] : (path ?? [])));
}

/** An element that the sample did not have goes with the one around it. Undefined if the template has no answer for the page. */
export function usualContentOf(tokens: Tokens, template: ContentTemplate): TokenRange[] | undefined {
  const turns = new Set(template.turns);
  if (turns.size === 0 || tokens.syntax === 'xml') return undefined;
  const { kinds, parents, ends } = tokens;
  const paths = new Int32Array(tokens.length);
  const edges: number[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (kinds[at] !== TokenKind.Open || ends[at] <= at + 1) continue;
    paths[at] = pathOf(tokens, at, paths[parents[at]] ?? 0);
    if (turns.has(paths[at])) edges.push(at, ends[at] + 1);
  }
  edges.sort((a, b) => a - b);
  const ranges: TokenRange[] = [];
  for (let nth = 0; nth < edges.length; nth += 2)
    if (edges[nth] < edges[nth + 1]) ranges.push({ from: edges[nth], to: edges[nth + 1] - 1 });
  return ranges.length > 0 ? ranges : undefined;
}
