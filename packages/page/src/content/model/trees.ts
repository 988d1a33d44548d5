// Boosted decision trees, as the trainer writes them.

/**
 * Complete binary trees of one depth. A tree has its nodes level by level, so node `n` leads to `2n + 1` if its
 * feature is at most its threshold, and else to `2n + 2`.
 */
export interface Trees {
  readonly depth: number;
  /** The names of the columns that they were fitted on. */
  readonly columns: readonly string[];
  readonly features: ArrayLike<number>;
  readonly thresholds: ArrayLike<number>;
  /** Log odds, to be summed over the trees. */
  readonly leaves: ArrayLike<number>;
}

/** A row for each block. */
export interface Table {
  readonly rows: number;
  readonly columns: readonly string[];
  readonly cells: Float32Array;
}

/** So many rows go down a tree side by side, since each step of one row must wait for the step before. */
const BATCH_ROWS = 48;

export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

export function probabilitiesOf(
  { depth, features, thresholds, leaves }: Trees,
  { rows, columns, cells }: Table,
): Float64Array {
  const nodes = 2 ** depth - 1;
  const count = features.length / nodes;
  const width = columns.length;
  const odds = new Float64Array(rows);
  const reached = new Int32Array(BATCH_ROWS);
  for (let first = 0; first < rows; first += BATCH_ROWS) {
    const size = Math.min(BATCH_ROWS, rows - first);
    for (let tree = 0, root = 0; tree < count; tree++, root += nodes) {
      reached.fill(0);
      for (let level = 0; level < depth; level++) {
        for (let nth = 0, start = first * width; nth < size; nth++, start += width) {
          const node = reached[nth];
          reached[nth] = 2 * node + 1 + +(cells[start + features[root + node]] > thresholds[root + node]);
        }
      }
      for (let nth = 0; nth < size; nth++) odds[first + nth] += leaves[root + tree + reached[nth] - nodes];
    }
  }
  return odds.map(logistic);
}

/** Each feature gives its value for the nth block. */
export type Features = Record<string, (nth: number) => number | boolean>;

export function tableOf(rows: number, features: Features): Table {
  return widened({ rows, columns: [], cells: new Float32Array() }, features);
}

/** The table with further columns. */
export function widened(table: Table, features: Features): Table {
  const [width, rows] = [table.columns.length, table.rows];
  const columns = [...table.columns, ...Object.keys(features)];
  const cells = new Float32Array(rows * columns.length);
  for (let nth = 0; nth < rows; nth++)
    cells.set(table.cells.subarray(nth * width, (nth + 1) * width), nth * columns.length);
  for (const [column, feature] of Object.values(features).entries())
    for (let nth = 0; nth < rows; nth++) cells[nth * columns.length + width + column] = +feature(nth);
  return { rows, columns, cells };
}

/** Five paragraphs of words: the depth, the columns, the features, the thresholds and the leaves. */
export function parseTrees(source: string): Trees {
  const [[depth], columns, features, thresholds, leaves] = source.split('\n\n').map((part) => part.split(/\s/));
  return {
    depth: Number(depth),
    columns,
    features: Int32Array.from(features, Number),
    thresholds: Float64Array.from(thresholds, Number),
    leaves: Float64Array.from(leaves, Number),
  };
}
