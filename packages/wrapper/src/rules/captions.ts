// In a row of figures, each has its label after it or under it: `3` `Bedrooms`, `2` `Baths`.
import { byToken } from '@ternary/page/internal';
import { labelStemAt } from '../view/labels.js';
import type { ParsedPage, Region } from '../view/parsed-page.js';
import { commonAncestor, type Spot } from '../view/spot.js';
import type { Sample } from './sample.js';

/** A number, perhaps with its unit. */
const FIGURE = /^\d(?:[\d.,]*\d)?\+?(?: ?[\p{L}%]{1,3}[²2]?)?$/u;
const CAPTION = /^\p{L}{3}[\p{L}.]*(?: [\p{L}.]+){0,2}$/u;
/** A figure and its caption may have a note beside them. */
const MAX_TEXTS = 3;

/** The box that a figure opens, if a caption follows it there; or -1. */
const boxOf = byToken((page: ParsedPage, at: number): number => {
  const { tokens } = page;
  const next = page.textAfter(at);
  if (next < 0 || !FIGURE.test(tokens.text(at)) || !CAPTION.test(tokens.text(next))) return -1;
  const box = commonAncestor(page, at, next);
  if (box < 0 || page.textAfter(box) !== at || page.textCount(box) > MAX_TEXTS) return -1;
  // A rank before a linked name is a row of a list.
  const isOwn = page.ancestors(next, box).every((up) => up === box || !/^(a|button|t[dh])$/.test(tokens.name(up)));
  return isOwn ? box : -1;
});

/** The caption of the figure at a token, or -1. Any other pages have it too, and a like box beside it has another. */
export function captionOf(sample: Sample, page: ParsedPage, at: number): number {
  const { tokens } = page;
  const box = at >= 0 && tokens.syntax === 'html' && page.isText(at) ? boxOf(page, at) : -1;
  const caption = page.textAfter(at);
  if (box < 0 || tokens.parents[box] < 0 || (sample.regions.length > 1 && !sample.sharing(page, caption))) return -1;
  const isAnother = (other: number) => {
    const figure = page.textAfter(other);
    return (
      tokens.name(other) === tokens.name(box) &&
      figure >= 0 &&
      boxOf(page, figure) === other &&
      labelStemAt(page, page.textAfter(figure)) !== labelStemAt(page, caption)
    );
  };
  const before = page.ancestors(page.textBefore(box)).find((up) => tokens.parents[up] === tokens.parents[box]);
  const after = page
    .ancestors(page.textAfter(tokens.ends[box]))
    .find((up) => tokens.parents[up] === tokens.parents[box]);
  return [before, after].some((other) => other !== undefined && isAnother(other)) ? caption : -1;
}

/** The text that introduces a value or captions it, or -1. */
export function labelOf(sample: Sample, region: Region, { first, attribute }: Spot): number {
  if (attribute) return -1;
  const caption = captionOf(sample, region.page, first);
  return caption >= 0 ? caption : sample.labelBefore(region, first);
}
