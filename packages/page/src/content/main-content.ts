import type { Tokens } from '@ternary/tokenizer';
import { Showing, type TokenRange } from './blocks.js';
import { type Layout, layoutOf } from './layout.js';
import { choiceOf } from './selection.js';
import { type ContentTemplate, keptByTemplate } from './template-choice.js';

export interface MainContent {
  /** In the page's order, and apart from each other. None for a page without text. */
  readonly ranges: readonly TokenRange[];
  /** From 0 to 1: the F1 over words that the model expects of its choice. */
  readonly confidence: number;
}

/** Neighbouring blocks make one range, which takes in the images between them and those up to the next text. */
export function rangesOf({ tokens, blocks, boxOf }: Layout, kept: Uint8Array): TokenRange[] {
  const ranges: { from: number; to: number }[] = [];
  for (const [nth, block] of blocks.entries()) {
    if (!kept[nth]) continue;
    const around = (boxOf[nth].parent ?? boxOf[nth]).element;
    const isShown = block.showing < Showing.Fallback;
    const to = isShown ? Math.min(tokens.ends[around], (blocks[nth + 1]?.from ?? tokens.length) - 1) : block.to;
    // What is hidden is read only where a range starts in it.
    if (isShown && kept[nth - 1]) ranges[ranges.length - 1].to = Math.max(to, block.to);
    else ranges.push({ from: block.from, to: Math.max(to, block.to) });
  }
  return ranges;
}

/** What a page is there to say, without its navigation, advertising and the like. */
export function mainContentOf(tokens: Tokens, template?: ContentTemplate): MainContent {
  const layout = layoutOf(tokens);
  const { kept, confidence } = choiceOf(layout);
  // A feed or a data file has no frame.
  if (tokens.syntax === 'xml')
    return {
      ranges: rangesOf(
        layout,
        kept.map(() => 1),
      ),
      confidence: 1,
    };
  return { ranges: rangesOf(layout, template ? keptByTemplate(layout, kept, template) : kept), confidence };
}
