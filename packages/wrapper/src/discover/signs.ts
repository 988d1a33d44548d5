// What names a value that has no label beside it: the header of its column, or the icon before it.
import { cellAround } from '@ternary/page';
import { byToken, countBetween } from '@ternary/page/internal';
import { meanOf } from '../collections.js';
import type { Sample } from '../rules/sample.js';
import type { ParsedPage } from '../view/parsed-page.js';
import { isLayoutClass } from '../view/words.js';
import { fromIdentifier, fromText } from './name-words.js';

/** An icon's box is this many elements above its text at most, and has this many texts. A row has this many boxes. */
const MOST = { levels: 3, texts: 3, boxes: 12 };
const ICON_SET = /^(fa[srlb]?|bi|mdi|glyphicon|lucide|icons?|ico|svg)[-_]+/;

/** On a page, a header names a value only over a single row. Several rows are a list. */
function headerOf(sample: Sample, page: ParsedPage, at: number): string | undefined {
  const { tokens } = page;
  const header = cellAround(tokens, at)?.header;
  const table = header && !sample.ofRecords ? page.ancestors(at).find((up) => tokens.name(up) === 'table') : undefined;
  const rows = table === undefined ? 0 : countBetween(page.index.withSymbol('tr'), table, tokens.ends[table]);
  // What follows in brackets is a unit or a control.
  return header && rows <= 2 ? (fromText(header.replace(/(?<=\S) \(.*\)$/, '')) ?? header) : undefined;
}

/** The classes of the icon that an element opens with. */
function iconIn(page: ParsedPage, box: number): readonly string[] {
  const { tokens } = page;
  const isIcon = /^(i|span|svg|img)$/.test(tokens.name(box + 1)) && page.textCount(box + 1) === 0;
  return isIcon && !page.isText(box) && page.textCount(box) <= MOST.texts ? tokens.classes(box + 1) : [];
}

const iconBoxesIn = byToken((page: ParsedPage, row: number) =>
  page.children(row).filter((each) => page.textCount(each) && iconIn(page, each).length),
);

/** The boxes of a text's row, each with an icon, and the class that only its own icon has. */
const iconRowOf = byToken((page: ParsedPage, at: number) => {
  const { tokens } = page;
  let box = tokens.parents[at];
  for (let level = 1; box > 0 && level < MOST.levels && iconIn(page, box).length === 0; level++)
    box = tokens.parents[box];
  if (box <= 0 || iconIn(page, box).length === 0 || page.textAfter(box) !== at) return undefined;
  const boxes = iconBoxesIn(page, tokens.parents[box]);
  if (boxes.length < 2 || boxes.length > MOST.boxes) return undefined;
  const others = new Set(boxes.flatMap((each) => (each === box ? [] : iconIn(page, each))));
  const own = iconIn(page, box).filter((name) => !others.has(name) && !isLayoutClass(name));
  return { boxes, name: own.map((name) => fromIdentifier(name.replace(ICON_SET, ''))).find(Boolean) };
});

/** Icons beside texts that other pages have too are those of a menu, or of a list of amenities. */
function iconOf(sample: Sample, page: ParsedPage, at: number): string | undefined {
  const row = sample.regions.length > 1 ? iconRowOf(page, at) : undefined;
  return row && meanOf(row.boxes, (box) => sample.sharing(page, page.textAfter(box))) < 0.5 ? row.name : undefined;
}

/** As a field's name. */
export function signOf(sample: Sample, page: ParsedPage, at: number): string | undefined {
  const header = headerOf(sample, page, at);
  if (header || page.tokens.syntax !== 'html' || !page.isText(at)) return header;
  return iconOf(sample, page, at);
}

/** The same for a page's own value. In records, a header or an icon stands over every row, and tells no rows apart. */
export function pageSignOf(sample: Sample, page: ParsedPage, at: number): string | undefined {
  return sample.ofRecords ? undefined : signOf(sample, page, at);
}
