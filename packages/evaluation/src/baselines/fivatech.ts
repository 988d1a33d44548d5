// FiVaTech (Kayed and Chang, 2010). It merges all pages' trees at once, level by level. The children of the nodes that are
// being merged get symbols as peers, those strings are aligned, and repeats and options are mined from the alignment.
import type { Algorithm } from '../algorithm.js';
import type { Budget } from './budget.js';
import { type DomNode, TEXT } from './document.js';
import { baseline } from './extractor.js';
import { peerMatrixOf } from './peers.js';
import { FIELD, flattened, type TreePart } from './template.js';

/** A row of the aligned matrix, or a repeated pattern of rows. */
interface Row {
  readonly symbol: string;
  /** By column: the nodes of that tree which are in the row. */
  readonly cells: readonly (readonly DomNode[])[];
  readonly pattern?: readonly Row[];
}

/** The longest way from each symbol to its next occurrence in a column: the length of the cycle that it may be in. */
function spansOf(matrix: readonly number[][]): Map<number, number> {
  const spans = new Map<number, number>();
  for (const column of matrix) {
    const last = new Map<number, number>();
    for (const [at, symbol] of column.entries()) {
      spans.set(symbol, Math.max(spans.get(symbol) ?? 0, at - (last.get(symbol) ?? at)));
      last.set(symbol, at);
    }
  }
  return spans;
}

/**
 * Multiple string alignment, a row at a time. Where a row's symbols differ, all but one are shifted down: first those
 * that would come round before their cycle is over, then those that another column has further down, nearest first.
 */
function aligned(trees: readonly DomNode[], matrix: readonly number[][], budget: Budget): Row[] {
  const spans = spansOf(matrix);
  const next = matrix.map(() => 0);
  const lastRow = new Map<number, number>();
  const rows: Row[] = [];
  for (;;) {
    const heads = matrix.map((column, nth) => column.at(next[nth]));
    const standingOf = (symbol: number) => {
      budget.spend(matrix.length);
      const below = matrix
        .map((column, nth) => column.indexOf(symbol, next[nth]) - next[nth])
        .filter((rowsDown) => rowsDown > 0);
      const isEarly = rows.length - (lastRow.get(symbol) ?? Number.NEGATIVE_INFINITY) < (spans.get(symbol) ?? 0);
      return {
        symbol,
        isEarly,
        wait: Math.min(Number.MAX_SAFE_INTEGER, ...below),
        count: heads.filter((head) => head === symbol).length,
      };
    };
    const [chosen] = [...new Set(heads)]
      .flatMap((symbol) => (symbol === undefined ? [] : standingOf(symbol)))
      .sort((a, b) => Number(a.isEarly) - Number(b.isEarly) || b.wait - a.wait || b.count - a.count);
    if (!chosen) return rows;
    lastRow.set(chosen.symbol, rows.length);
    const cells = trees.map(({ children }, nth) => (heads[nth] === chosen.symbol ? [children[next[nth]++]] : []));
    rows.push({ symbol: String(chosen.symbol), cells });
  }
}

function joined(rows: readonly Row[]): Row {
  const [{ symbol, cells, pattern }] = rows;
  const inner = rows.find((row) => row.pattern)?.pattern ?? pattern;
  return {
    symbol,
    cells: cells.map((_, column) => rows.flatMap((row) => row.cells[column])),
    pattern: inner?.map((_, at) => joined(rows.map((row) => row.pattern?.[at] ?? row))),
  };
}

/** Tandem-repeat mining, shortest patterns first. A repeated row keeps its symbol, so that `a b b a b` becomes `(a b+)+`. */
function withRepeats(all: readonly Row[], budget: Budget): readonly Row[] {
  let rows = all;
  for (let length = 1; 2 * length <= rows.length; length++) {
    const mined: Row[] = [];
    for (let at = 0; at < rows.length; ) {
      let same = 0;
      while (rows[at + length + same]?.symbol === rows[at + same].symbol) same++;
      budget.spend(1 + same);
      const run = rows.slice(at, at + length * (1 + Math.floor(same / length)));
      // What every tree has equally often is no set, but a tuple of like things, such as the cells of a row.
      const isTuple = run[0].cells.length > 1 && run.every(({ cells }) => cells.every((nodes) => nodes.length === 1));
      if (run.length <= length || isTuple) {
        mined.push(...(run.length <= length ? [rows[at]] : run));
        at += run.length <= length ? 1 : run.length;
        continue;
      }
      const pattern = run.slice(0, length).map((_, offset) => joined(run.filter((_, nth) => nth % length === offset)));
      const symbol = length === 1 ? pattern[0].symbol : `(${pattern.map((row) => row.symbol).join(' ')})`;
      mined.push({ symbol, cells: joined(pattern.map((row) => ({ ...row, pattern: undefined }))).cells, pattern });
      at += run.length;
    }
    rows = mined;
  }
  return rows;
}

/** Schema detection: a set for each repeat, one option for neighbours that are missing together, and a field for what varies. */
function schemaOf(rows: readonly Row[], budget: Budget): TreePart[] {
  const parts: TreePart[] = [];
  let lastVector = '';
  for (const { cells, pattern } of rows) {
    const part: TreePart = pattern
      ? { type: 'repeated', parts: schemaOf(pattern, budget) }
      : merged(cells.flat(), budget);
    const vector = cells.map((nodes) => Number(nodes.length > 0)).join('');
    const previous = parts.at(-1);
    if (!vector.includes('0')) parts.push(part);
    else if (vector === lastVector && previous?.type === 'optional')
      parts.splice(-1, 1, { type: 'optional', parts: [...previous.parts, part] });
    else parts.push({ type: 'optional', parts: [part] });
    lastVector = vector;
  }
  return parts;
}

function merged(trees: readonly DomNode[], budget: Budget): TreePart {
  const [{ name, text }] = trees;
  if (name === TEXT)
    return trees.every((tree) => tree.text === text) ? { type: 'text', text, isConfirmed: trees.length > 1 } : FIELD;
  const rows = aligned(trees, peerMatrixOf(trees, budget), budget);
  return { type: 'element', name, parts: schemaOf(withRepeats(rows, budget), budget) };
}

export const fivaTech: Algorithm = baseline('FiVaTech', (pages, budget) =>
  flattened([
    merged(
      pages.map(({ root }) => root),
      budget,
    ),
  ]),
);
