// The ranking function of the Ternary paper:
//
//   R(u) = (1 − d) / N + d · (Σ R(v) / L(v) over pages v that link to u  +  Σ R(v) / I(v) over pages v that u links to)
//
// L and I count a page's links out and in. Each page hands on its rank twice, so the sum would grow without end unless it
// were brought back to 1 at every step.

export const DAMPING = 0.85;

/** Steps end when all ranks together move by less than this. A graph of two sides that swap rank needs some hundreds. */
const TOLERANCE = 1e-9;
const MAX_STEPS = 200;

/** Pages are numbered from 0. Those that page `u` links to are `targets[starts[u]]` up to `targets[starts[u + 1]]`. */
export interface LinkGraph {
  readonly starts: ArrayLike<number>;
  readonly targets: ArrayLike<number>;
}

/** Each page's rank. They add up to 1. */
export function linkRank({ starts, targets }: LinkGraph): Float64Array {
  const size = Math.max(0, starts.length - 1);
  const linksIn = new Int32Array(size);
  for (let at = 0; at < (starts[size] ?? 0); at++) linksIn[targets[at]]++;
  let [ranks, next] = [new Float64Array(size).fill(1 / size), new Float64Array(size)];
  for (let step = 0, moved = Infinity; step < MAX_STEPS && moved > TOLERANCE; step++) {
    next.fill((1 - DAMPING) / size);
    for (let page = 0; page < size; page++) {
      const share = (DAMPING * ranks[page]) / (starts[page + 1] - starts[page]);
      for (let at = starts[page]; at < starts[page + 1]; at++) {
        const target = targets[at];
        next[target] += share;
        next[page] += (DAMPING * ranks[target]) / linksIn[target];
      }
    }
    const sum = next.reduce((total, rank) => total + rank, 0);
    moved = 0;
    for (let page = 0; page < size; page++) {
      next[page] /= sum;
      moved += Math.abs(next[page] - ranks[page]);
    }
    [ranks, next] = [next, ranks];
  }
  return ranks;
}
