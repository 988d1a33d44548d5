import type { AlgorithmOptions } from '../algorithm.js';
import { EvaluationError } from '../errors.js';

/** Some ten seconds of work. A step is one comparison of two nodes, and whatever takes longer counts as several. */
const DEFAULT_MAX_STEPS = 300_000_000;

/** Counts steps and not time, so that a comparison comes out the same on every machine. */
export class Budget {
  readonly #algorithm: string;
  readonly #limit: number;
  #spent = 0;

  constructor(algorithm: string, { maxSteps = DEFAULT_MAX_STEPS }: AlgorithmOptions) {
    this.#algorithm = algorithm;
    this.#limit = maxSteps;
  }

  spend(steps = 1): void {
    this.#spent += steps;
    if (this.#spent <= this.#limit) return;
    const message = `${this.#algorithm} used up its ${this.#limit} steps. Raise maxSteps to let it go on.`;
    throw new EvaluationError('over-budget', message);
  }
}
