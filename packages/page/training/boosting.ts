// Gradient boosting of trees on histograms, with the logistic loss.
import { logistic, type Table, type Trees } from '../src/content/model/trees.js';
import { randomNumbers } from './random.js';

export interface Boosting {
  readonly trees: number;
  readonly depth: number;
  readonly rate: number;
  /** Added to a leaf's curvature, in the unit of the rows' weights. */
  readonly shrinkage: number;
  /** About how many rows, and which share of the columns, one tree sees. */
  readonly rows: number;
  readonly columns: number;
}

/** A table whose cells are the numbers of their bins. */
export interface Binned {
  readonly columns: readonly string[];
  readonly edges: readonly number[][];
  readonly bins: Uint8Array;
}

const BINS = 32;
const EDGE_SAMPLE = 20_000;
/** A threshold that no feature passes, for a node that does not split. */
const NEVER = 1e9;

/** The edges are quantiles by weight, with three digits. */
export function binned(tables: readonly Table[], weights: Float64Array): Binned {
  const { columns } = tables[0];
  const width = columns.length;
  const step = weights.reduce((a, b) => a + b) / EDGE_SAMPLE;
  const sample: Float32Array[] = [];
  let [row, passed] = [0, 0];
  for (const { cells } of tables)
    for (let at = 0; at < cells.length; at += width)
      for (passed += weights[row++]; passed > step; passed -= step) sample.push(cells.subarray(at, at + width));
  const edges = columns.map((_, column) => {
    const sorted = Float32Array.from(sample, (cells) => cells[column]).sort();
    const quantiles = Array.from(
      { length: BINS - 1 },
      (_, nth) => sorted[Math.floor((nth * sorted.length) / (BINS - 1))],
    );
    return [...new Set(quantiles.map((value) => Number(value.toPrecision(3))))];
  });
  const bins = new Uint8Array(weights.length * width);
  let filled = 0;
  for (const { cells } of tables) {
    for (let at = 0; at < cells.length; at++) {
      const own = edges[at % width];
      let [low, high] = [0, own.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (cells[at] > own[middle]) low = middle + 1;
        else high = middle;
      }
      bins[filled++] = low;
    }
  }
  return { columns, edges, bins };
}

/** The rows that a tree is fitted on, with the slope and curvature of each one's loss side by side. */
interface Sample {
  readonly rows: Int32Array;
  readonly moments: Float64Array;
}

function histogramOf(data: Binned, columns: Int32Array, { rows, moments }: Sample, members: number[]): Float64Array {
  const { bins } = data;
  const width = data.columns.length;
  const histogram = new Float64Array(2 * BINS * columns.length);
  for (const member of members) {
    const start = rows[member] * width;
    const slope = moments[2 * member];
    const curvature = moments[2 * member + 1];
    for (let nth = 0; nth < columns.length; nth++) {
      const at = 2 * (nth * BINS + bins[start + columns[nth]]);
      histogram[at] += slope;
      histogram[at + 1] += curvature;
    }
  }
  return histogram;
}

function grow(data: Binned, columns: Int32Array, sample: Sample, { depth, rate, shrinkage }: Boosting) {
  const nodes = 2 ** depth - 1;
  const tree = {
    features: new Int32Array(nodes),
    cuts: new Int32Array(nodes).fill(BINS),
    leaves: new Float64Array(nodes + 1),
  };
  const visit = (node: number, members: number[], histogram: Float64Array): void => {
    let [slope, curvature] = [0, 0];
    for (let bin = 0; bin < BINS; bin++) {
      slope += histogram[2 * bin];
      curvature += histogram[2 * bin + 1];
    }
    if (node >= nodes) {
      tree.leaves[node - nodes] = Math.round((-1000 * rate * slope) / (curvature + shrinkage)) / 1000;
      return;
    }
    let best = slope ** 2 / (curvature + shrinkage) + 1e-9;
    for (let nth = 0; nth < columns.length; nth++) {
      for (let bin = 0, left = 0, leftCurvature = 0; bin < data.edges[columns[nth]].length; bin++) {
        left += histogram[2 * (nth * BINS + bin)];
        leftCurvature += histogram[2 * (nth * BINS + bin) + 1];
        const gain =
          left ** 2 / (leftCurvature + shrinkage) + (slope - left) ** 2 / (curvature - leftCurvature + shrinkage);
        if (gain > best) [best, tree.features[node], tree.cuts[node]] = [gain, columns[nth], bin];
      }
    }
    const sides: number[][] = [[], []];
    for (const member of members)
      sides[+(data.bins[sample.rows[member] * data.columns.length + tree.features[node]] > tree.cuts[node])].push(
        member,
      );
    const smaller = +(sides[1].length < sides[0].length);
    const counted = histogramOf(data, columns, sample, sides[smaller]);
    for (let at = 0; at < counted.length; at++) histogram[at] -= counted[at];
    visit(2 * node + 1 + smaller, sides[smaller], counted);
    visit(2 * node + 2 - smaller, sides[1 - smaller], histogram);
  };
  const all = [...sample.rows.keys()];
  visit(0, all, histogramOf(data, columns, sample, all));
  return tree;
}

/** Rows are drawn by their weight, and a row that could be left out counts the more for it. */
function drawn(weights: Float64Array, count: number, random: () => number): { rows: number[]; weights: number[] } {
  const least = weights.reduce((a, b) => a + b) / count;
  const rows = [...weights.keys()].filter((row) => weights[row] > random() * least);
  return { rows, weights: rows.map((row) => Math.max(weights[row], least)) };
}

/** Labels are from 0 to 1. A row of weight 0 is not learnt from. */
export function boost(data: Binned, labels: Float64Array, allWeights: Float64Array, options: Boosting): Trees {
  const random = randomNumbers(1);
  const width = data.columns.length;
  const { rows, weights } = drawn(allWeights, 10 * options.rows, random);
  const odds = new Float64Array(rows.length);
  const [slopes, curvatures, sizes] = [0, 1, 2].map(() => new Float64Array(rows.length));
  const model = { features: [] as number[], thresholds: [] as number[], leaves: [] as number[] };
  for (let round = 0; round < options.trees; round++) {
    let total = 0;
    for (let nth = 0; nth < rows.length; nth++) {
      const probability = logistic(odds[nth]);
      slopes[nth] = weights[nth] * (probability - labels[rows[nth]]);
      curvatures[nth] = weights[nth] * probability * (1 - probability);
      sizes[nth] = Math.abs(slopes[nth]) + curvatures[nth];
      total += sizes[nth];
    }
    const [chosen, moments]: number[][] = [[], []];
    for (let nth = 0; nth < rows.length; nth++) {
      const chance = Math.min(1, (sizes[nth] * options.rows) / total);
      if (random() >= chance) continue;
      chosen.push(rows[nth]);
      moments.push(slopes[nth] / chance, curvatures[nth] / chance);
    }
    const columns = Int32Array.from(data.columns.keys()).filter(() => random() < options.columns);
    const sample = { rows: Int32Array.from(chosen), moments: Float64Array.from(moments) };
    const { features, cuts, leaves } = grow(data, columns, sample, options);
    for (let nth = 0; nth < rows.length; nth++) {
      const offset = rows[nth] * width;
      let node = 0;
      while (node < cuts.length) node = 2 * node + 1 + +(data.bins[offset + features[node]] > cuts[node]);
      odds[nth] += leaves[node - cuts.length];
    }
    model.features.push(...features);
    model.thresholds.push(...Array.from(cuts, (cut, node) => data.edges[features[node]][cut] ?? NEVER));
    model.leaves.push(...leaves);
  }
  return { depth: options.depth, columns: data.columns, ...model };
}
