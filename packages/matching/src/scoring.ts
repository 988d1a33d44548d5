// From two tables to the odds of each pair of rows that is worth comparing.
import { candidatesOf } from './candidates.js';
import { type Row, rolesOf } from './columns.js';
import { Comparer, EVIDENCE, type Evidence, twinsOf } from './evidence.js';
import { withoutOwnNumbers } from './own-numbers.js';
import { type Thing, thingsOf } from './thing.js';

/** What a pair's rivals add: by how much it leads the best other pair of each of its rows, or trails it; and
 * how many rows of the smaller table seem to have a match at all. */
const RIVALRY = ['leastLead', 'mostLead', 'trailing', 'overlap'] as const;

export interface Weights {
  /** For a pair by itself. */
  readonly alone: Readonly<Record<string, number>>;
  /** For a pair among its rivals. */
  readonly among: Readonly<Record<string, number>>;
}

/** Whether two rows cannot be one thing, and so are no rival to another pair. */
type Bar = (a: Thing, b: Thing) => boolean;

/** A lead of this many in log odds is beyond doubt. */
const CLEAR_LEAD = 5;
/** The columns that agree are told from up to this many pairs. */
const MAX_SURE_PAIRS = 2000;
/** A pair that trails another by this much is out of the running, and is not weighed again. */
const HOPELESS = 4;

function scoreOf(
  evidence: Readonly<Record<string, number>>,
  weights: Weights['alone'],
  names: readonly string[],
): number {
  let score = weights.bias;
  for (const name of names) score += evidence[name] * weights[name];
  return score;
}

export class Pairing {
  readonly left: readonly Thing[];
  readonly right: readonly Thing[];
  readonly comparer: Comparer;
  readonly #pairs: Float64Array;

  constructor(left: readonly Row[], right: readonly Row[]) {
    const sides = [left, right].map((rows) => ({ rows, roles: rolesOf(rows) }));
    [this.left, this.right] = sides.map((side, nth) => thingsOf(side.rows, withoutOwnNumbers(side, sides[1 - nth])));
    this.comparer = new Comparer([...this.left, ...this.right]);
    this.#pairs = candidatesOf(this.left, this.right, this.comparer.labels);
    this.comparer.twins = twinsOf(this.#plainPairs());
  }

  get count(): number {
    return this.#pairs.length;
  }

  rowsOf(pair: number): [left: number, right: number] {
    return [Math.floor(this.#pairs[pair] / this.right.length), this.#pairs[pair] % this.right.length];
  }

  evidenceOf(pair: number): Evidence {
    const [a, b] = this.rowsOf(pair);
    return this.comparer.evidenceOf(this.left[a], this.right[b]);
  }

  /** Each pair that is in the running, with its evidence and its rivals'. */
  *contenders(alone: Weights['alone'], isBarred?: Bar): Generator<[pair: number, evidence: Record<string, number>]> {
    const scores = Float32Array.from({ length: this.count }, (_, pair) => {
      const [score, [a, b]] = [scoreOf(this.evidenceOf(pair), alone, EVIDENCE), this.rowsOf(pair)];
      return score > -HOPELESS && isBarred?.(this.left[a], this.right[b]) ? -HOPELESS : score;
    });
    // For each row of either table, its best score and its second best.
    const tops = [this.left, this.right].map(({ length }) => new Float32Array(2 * length).fill(-Infinity));
    for (const [pair, score] of scores.entries()) {
      for (const [side, row] of this.rowsOf(pair).entries()) {
        const top = tops[side];
        [top[2 * row], top[2 * row + 1]] = [
          Math.max(score, top[2 * row]),
          Math.max(top[2 * row + 1], Math.min(score, top[2 * row])),
        ];
      }
    }
    const [fewer] = tops.toSorted((a, b) => a.length - b.length);
    const overlap =
      fewer.reduce((sum, score, at) => sum + (at % 2 ? 0 : 1 / (1 + Math.exp(-score))), 0) / (fewer.length / 2);
    for (const [pair, score] of scores.entries()) {
      const leads = this.rowsOf(pair).map(
        (row, side) => score - tops[side][2 * row + Number(score === tops[side][2 * row])],
      );
      const [least, most] = [Math.min(...leads), Math.max(...leads)];
      const share = (lead: number) => Math.min(1, Math.max(0, lead / CLEAR_LEAD));
      if (least > -HOPELESS)
        yield [
          pair,
          Object.assign(this.evidenceOf(pair), {
            leastLead: Math.sqrt(share(least)),
            mostLead: share(most),
            trailing: Math.sqrt(share(-least)),
            overlap,
          }),
        ];
    }
  }

  /** Each contender's log odds. */
  *odds({ alone, among }: Weights, isBarred?: Bar): Generator<[pair: number, logOdds: number]> {
    const names = [...EVIDENCE, ...RIVALRY];
    for (const [pair, evidence] of this.contenders(alone, isBarred)) yield [pair, scoreOf(evidence, among, names)];
  }

  /** Those whose names alone make them one thing, and each row's only such pair. */
  #plainPairs(): [Thing, Thing][] {
    const found = new Map<number, [Thing, Thing] | undefined>();
    for (let pair = 0; pair < this.count && found.size < MAX_SURE_PAIRS; pair++) {
      const [row, other] = this.rowsOf(pair);
      const [a, b, { labels }] = [this.left[row], this.right[other], this.comparer];
      const cosine =
        labels.shared(a.words, b.words) / Math.sqrt(labels.shared(a.words, a.words) * labels.shared(b.words, b.words));
      if (cosine > 0.8) found.set(row, found.has(row) ? undefined : [a, b]);
    }
    return [...found.values()].filter((pair) => pair !== undefined);
  }
}
