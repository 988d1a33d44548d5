import { buildTree, columnsOf, type Fragment, sharedPatterns, type TernaryNode } from '@ternary/learner';
import { SymbolTable } from '@ternary/tokenizer';
import { groupBy } from '../collections.js';
import type { Region } from '../view/parsed-page.js';
import { type Spot, spotOf } from '../view/spot.js';
import type { Column } from './column.js';

/** A pattern in half of the fragments may split those, so that one odd page does not blur the others. */
const QUORUM = 0.5;

/** The regions' symbols, renumbered so that they are comparable across pages. */
function symbolsOf(regions: readonly Region[], table: SymbolTable): Int32Array[] {
  return regions.map(({ page: { tokens }, from, to }) =>
    tokens.symbols.slice(from, to).map((symbol) => table.intern(tokens.symbolTable.name(symbol))),
  );
}

export function treeOf(regions: readonly Region[], table: SymbolTable = new SymbolTable()): TernaryNode {
  return buildTree(symbolsOf(regions, table), { min: 1, uniqueFirst: true, quorum: QUORUM });
}

/** The columns of the regions' ternary tree, each narrowed to its first text. */
export function treeColumns(regions: readonly Region[]): Column[] {
  const tree = treeOf(regions);
  const columnOf = (fragments: readonly Fragment[]): Column => {
    const column = new Map<Region, Spot>();
    for (const [text, [{ from, to }]] of groupBy(fragments, (fragment) => fragment.text)) {
      const region = regions[text];
      const spot = spotOf({ page: region.page, from: region.from + from, to: region.from + to });
      if (spot) column.set(region, { first: spot.first, last: spot.first });
    }
    return column;
  };
  // A text that only some regions share, such as a brand, is part of a pattern and still data.
  const partlyShared = sharedPatterns(tree).filter((fragments) => fragments.length < regions.length);
  return [...columnsOf(tree).map(({ fragments }) => fragments), ...partlyShared]
    .map(columnOf)
    .filter((column) => column.size);
}
