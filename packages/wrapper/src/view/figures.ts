// A figure may have its label after it or under it, as a caption: `3` `Bedrooms`.
import { byToken } from '@ternary/page/internal';
import type { ParsedPage } from './parsed-page.js';
import { commonAncestor } from './spot.js';

/** A number, perhaps with its unit. */
const FIGURE = /^\d(?:[\d.,]*\d)?\+?(?: ?[\p{L}%]{1,3}[²2]?)?$/u;
const CAPTION = /^\p{L}{3}[\p{L}.]*(?: [\p{L}.]+){0,2}$/u;
/** A figure and its caption may have a note beside them. */
const MAX_TEXTS = 3;

/** The box that a figure opens, if a caption follows it there; or -1. */
export const figureBoxOf: (page: ParsedPage, at: number) => number = byToken((page, at) => {
  const { tokens } = page;
  const next = FIGURE.test(tokens.text(at)) ? page.textAfter(at) : -1;
  if (next < 0 || !CAPTION.test(tokens.text(next))) return -1;
  const box = commonAncestor(page, at, next);
  if (box < 0 || page.textAfter(box) !== at || page.textCount(box) > MAX_TEXTS) return -1;
  // A rank before a linked name is a row of a list.
  const isOwn = page.ancestors(next, box).every((up) => up === box || !/^(a|button|t[dh])$/.test(tokens.name(up)));
  return isOwn ? box : -1;
});
