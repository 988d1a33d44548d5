// A label's value is all that stands after it on its line, though markup sets it in pieces: `17` `metres`, `8` `June` `1945`.
import { between } from '@ternary/page/internal';
import type { Sample } from '../rules/sample.js';
import { spotText } from '../run/read.js';
import type { Region } from '../view/parsed-page.js';
import type { Spot } from '../view/spot.js';
import type { Column } from './column.js';

/** More than this is a block of things, and no one value. */
const MOST = { texts: 4, length: 60 };

function cellFrom(sample: Sample, region: Region, { first, attribute }: Spot): Spot | undefined {
  const { page } = region;
  const { tokens } = page;
  const label = attribute ? -1 : sample.labelBefore(region, first);
  if (label < 0 || !sample.names(page, label, first)) return undefined;
  const row = page.ancestors(first).find((up) => up < label) ?? 0;
  const texts = [...between(page.texts, first, Math.min(page.lineEnd(first), tokens.ends[row], region.to))];
  // Links are a list, and a second label opens another value.
  const isPiece = (at: number) =>
    !sample.isLabel(page, at) || (at > first && /^\p{Ll}+$/u.test(tokens.text(at)) && at === texts.at(-1));
  const isPlain = (at: number) => page.ancestors(at, row).every((up) => !/^(a|button|select)$/.test(tokens.name(up)));
  const cell = { first, last: texts.at(-1) ?? first };
  const isOne = texts.length <= MOST.texts && texts.slice(1).every((at) => isPlain(at) && isPiece(at));
  return isOne && spotText(page, cell).length <= MOST.length ? cell : undefined;
}

/** The column of whole cells that a column's values open, if those have more. */
export function cellsOpenedBy(sample: Sample, column: Column): Column | undefined {
  const cells = new Map<Region, Spot>();
  for (const [region, spot] of column) {
    const cell = cellFrom(sample, region, spot);
    if (!cell) return undefined;
    cells.set(region, cell);
  }
  return 2 * [...cells.values()].filter(({ first, last }) => first < last).length > cells.size ? cells : undefined;
}
