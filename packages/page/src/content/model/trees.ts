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

export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

export function probabilitiesOf(
  { depth, features, thresholds, leaves }: Trees,
  { rows, columns, cells }: Table,
): Float64Array {
  const nodes = 2 ** depth - 1;
  const count = features.length / nodes;
  const probabilities = new Float64Array(rows);
  for (let row = 0; row < probabilities.length; row++) {
    const start = row * columns.length;
    let odds = 0;
    for (let tree = 0, root = 0; tree < count; tree++, root += nodes) {
      let node = 0;
      while (node < nodes) node = 2 * node + 1 + +(cells[start + features[root + node]] > thresholds[root + node]);
      odds += leaves[root + tree + node - nodes];
    }
    probabilities[row] = logistic(odds);
  }
  return probabilities;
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
