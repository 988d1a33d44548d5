// In a row of figures, each one's caption is its label: `3` `Bedrooms`, `2` `Baths`.
import { figureBoxOf } from '../view/figures.js';
import { labelStemAt } from '../view/labels.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import type { Spot } from '../view/spot.js';
import type { Sample } from './sample.js';

/** The caption of the figure at a token, or -1. Any other pages have it too, and a like box beside it has another. */
export function captionOf(sample: Sample, page: ParsedPage, at: number): number {
  const { tokens } = page;
  const box = at >= 0 && tokens.syntax === 'html' && page.isText(at) ? figureBoxOf(page, at) : -1;
  if (box < 0 || tokens.parents[box] < 0) return -1;
  const caption = page.textAfter(at);
  if (sample.regions.length > 1 && !sample.sharing(page, caption)) return -1;
  const isAnother = (other: number) => {
    const figure = page.textAfter(other);
    return (
      tokens.name(other) === tokens.name(box) &&
      figure >= 0 &&
      figureBoxOf(page, figure) === other &&
      labelStemAt(page, page.textAfter(figure)) !== labelStemAt(page, caption)
    );
  };
  const [before, after] = [page.textBefore(box), page.textAfter(tokens.ends[box])].map((text) =>
    page.ancestors(text).find((up) => tokens.parents[up] === tokens.parents[box]),
  );
  return [before, after].some((other) => other !== undefined && isAnother(other)) ? caption : -1;
}

/** The text that introduces a value or captions it, or -1. */
export function labelOf(sample: Sample, region: Region, { first, attribute }: Spot): number {
  if (attribute) return -1;
  const caption = captionOf(sample, region.page, first);
  return caption >= 0 ? caption : sample.labelBefore(region, first);
}

/** Whether what `labelOf` gave is surely the value's name: a caption, or a text that is written as its label. */
export function isWrittenLabel(sample: Sample, page: ParsedPage, label: number, value: number): boolean {
  return label > value || (label >= 0 && sample.names(page, label, value));
}
