// A linear model that picks one of a case's candidates, or none: softmax regression, fitted by Adam.

const STEPS = 240;
const RATE = 0.12;
/** Keeps a weight near its prior where the cases say little; a prior of `FIRM` or more holds that many times harder. */
const SHRINKAGE = 0.0008;
const FIRM = 3;
/** A candidate that is less right than this is no answer. */
const LEAST_GAIN = 0.4;
/** After the first steps, only the likeliest candidates of a case still matter; they are chosen again now and then. */
const SHORTLIST = { size: 60, every: 30 };
const FOLDS = 5;

export interface Case {
  /** Cases of one group are never split between fitting and testing. */
  readonly group: string;
  /** One row a candidate, each with a number for every name, end to end. */
  readonly rows: Float32Array;
  /** How right each candidate is, from 0 to 1. */
  readonly gains: Float32Array;
}

function scoresOf({ rows }: Case, weights: Float64Array, candidates: readonly number[]): number[] {
  const width = weights.length - 1;
  return candidates.map((candidate) => {
    let score = 0;
    for (let at = 0; at < width; at++) score += rows[candidate * width + at] * weights[at];
    return score;
  });
}

const bestGain = ({ gains }: Case) => gains.reduce((a, b) => Math.max(a, b), 0);

/** Adds the gradient of minus the log of the probability of a right answer. The last weight is the score of none. */
function addGradient(each: Case, weights: Float64Array, candidates: readonly number[], gradient: Float64Array): void {
  const width = weights.length - 1;
  const best = bestGain(each);
  const odds = [...scoresOf(each, weights, candidates), weights[width]].map(Math.exp);
  const credit = [
    ...candidates.map((at) => (best < LEAST_GAIN ? 0 : (each.gains[at] / best) ** 10)),
    Number(best < LEAST_GAIN),
  ];
  const total = odds.reduce((a, b) => a + b);
  const right = odds.reduce((sum, value, nth) => sum + value * credit[nth], 0);
  for (const [nth, value] of odds.entries()) {
    const pull = value / total - (value * credit[nth]) / right;
    if (nth === candidates.length) gradient[width] += pull;
    else for (let at = 0; at < width; at++) gradient[at] += pull * each.rows[candidates[nth] * width + at];
  }
}

function shortlist(each: Case, weights: Float64Array): number[] {
  const all = [...each.gains.keys()];
  const scores = scoresOf(each, weights, all);
  const best = bestGain(each);
  const likeliest = all.sort((a, b) => scores[b] - scores[a]);
  return likeliest.filter((at, rank) => rank < SHORTLIST.size || (best > 0 && each.gains[at] === best));
}

/** A weight for each name, which has the sign of its prior unless that is 0; and then the score of none. */
export function fitWeights(cases: readonly Case[], priors: readonly number[]): Float64Array {
  const width = priors.length;
  const [weights, mean, variance] = [0, 0, 0].map(() => new Float64Array(width + 1));
  let lists = cases.map(({ gains }) => [...gains.keys()]);
  for (let step = 1; step <= STEPS; step++) {
    if (step === 8 || step % SHORTLIST.every === 0) lists = cases.map((each) => shortlist(each, weights));
    const gradient = new Float64Array(width + 1);
    for (const [nth, each] of cases.entries()) addGradient(each, weights, lists[nth], gradient);
    for (let at = 0; at <= width; at++) {
      const slope =
        gradient[at] / cases.length +
        (at < width ? SHRINKAGE * (Math.abs(priors[at]) >= FIRM ? FIRM : 1) * (weights[at] - priors[at]) : 0);
      mean[at] = 0.9 * mean[at] + 0.1 * slope;
      variance[at] = 0.95 * variance[at] + 0.05 * slope ** 2;
      weights[at] -=
        (RATE * Math.min(1, (2 * (STEPS - step)) / STEPS) * mean[at]) /
        (1 - 0.9 ** step) /
        (Math.sqrt(variance[at] / (1 - 0.95 ** step)) + 1e-8);
      if (weights[at] * priors[at] < 0) weights[at] = 0;
    }
  }
  return weights;
}

function gainWith(each: Case, weights: Float64Array): number {
  return each.gains[shortlist(each, weights)[0]] ?? 0;
}

/** The mean gain of the chosen candidate: at best, with weights fitted on all cases, and with each group held out. */
export function crossValidate(
  cases: readonly Case[],
  priors: readonly number[],
  weights: Float64Array,
): Record<string, string> {
  const groups = [...new Set(cases.map(({ group }) => group))];
  const foldOf = ({ group }: Case) => groups.indexOf(group) % FOLDS;
  const held = Array.from({ length: FOLDS }, (_, fold) =>
    fitWeights(
      cases.filter((each) => foldOf(each) !== fold),
      priors,
    ),
  );
  const mean = (gainOf: (each: Case) => number) =>
    (cases.reduce((sum, each) => sum + gainOf(each), 0) / cases.length).toFixed(3);
  return {
    cases: `${cases.length}`,
    atBest: mean(bestGain),
    fitted: mean((each) => gainWith(each, weights)),
    heldOut: mean((each) => gainWith(each, held[foldOf(each)])),
  };
}
