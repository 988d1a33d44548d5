// How likely each option is, by weights that all fields share and those of the field's shape and kind.
import { parseWeights } from '@ternary/page/internal';
import type { Sought } from '../candidates/candidate.js';
import type { Option } from './evidence.js';
import { FIELDS } from './weights.js';

/** The evidence of there being no value. */
export const NONE = 'none';

/** What the names of a field's weights start with. Their sum is the weight of a piece of evidence. */
export function scopesOf({ shape, field: { kind } }: Sought): string[] {
  return ['', `${shape}/`, ...(kind ? [`${kind}#`] : [])];
}

export interface Model {
  /** Each option's probability, and last that of none. */
  chancesOf(sought: Sought, options: readonly Option[]): number[];
}

export function softmax(scores: readonly number[]): number[] {
  const most = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - most));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((each) => each / total);
}

class Weighing implements Model {
  readonly #weights: ReadonlyMap<string, number>;
  readonly #summed = new Map<string, Map<string, number>>();

  constructor(weights: ReadonlyMap<string, number>) {
    this.#weights = weights;
  }

  #weightsOf(sought: Sought): ReadonlyMap<string, number> {
    const scopes = scopesOf(sought);
    let summed = this.#summed.get(scopes.join());
    if (!summed) {
      summed = new Map();
      for (const [name, weight] of this.#weights) {
        const scope = /^\w+[/#]/.exec(name)?.[0] ?? '';
        const own = name.slice(scope.length);
        if (scopes.includes(scope)) summed.set(own, (summed.get(own) ?? 0) + weight);
      }
      this.#summed.set(scopes.join(), summed);
    }
    return summed;
  }

  chancesOf(sought: Sought, options: readonly Option[]): number[] {
    const weights = this.#weightsOf(sought);
    const scores = [...options, { evidence: [NONE] }].map(({ evidence }) => {
      let score = 0;
      for (const name of evidence) score += weights.get(name) ?? 0;
      return score;
    });
    return softmax(scores);
  }
}

let shipped: Model | undefined;

export function shippedModel(): Model {
  shipped ??= new Weighing(parseWeights(FIELDS));
  return shipped;
}
