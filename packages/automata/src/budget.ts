import { AutomataError } from './errors.js';

// A count of states alone bounds neither memory nor time: one state can stand for thousands of others, or have
// thousands of transitions. Both allowances scale with `maxStates`, so a caller has one number to raise.

/** A cell is about 12 bytes. The default budget holds all pairs of states of two 4,000-state automata. */
const CELLS_PER_STATE = 160;
/** A step is about one pass of a tight loop. The default budget is a few seconds. */
const STEPS_PER_STATE = 3000;
/** A transition is an object and a slot, held by both the builder and its result. */
export const CELLS_PER_TRANSITION = 8;
/** A lookup in a `Map`, or an element's share of a sort, costs about this many steps. */
export const STEPS_PER_LOOKUP = 8;

/** What one operation may spend. */
export class Budget {
  readonly maxStates: number;
  private readonly operation: string;
  private cells = 0;
  private steps = 0;

  constructor(operation: string, maxStates: number) {
    this.operation = operation;
    this.maxStates = maxStates;
  }

  /** Checks the size of one automaton, or of one search. */
  states(count: number): void {
    if (count > this.maxStates) this.refuse(count, 'states');
  }

  store(cells: number): void {
    this.cells += cells;
    if (this.cells > this.maxStates * CELLS_PER_STATE)
      this.refuse(this.cells / CELLS_PER_STATE, "states' worth of memory");
  }

  work(steps: number): void {
    this.steps += steps;
    if (this.steps > this.maxStates * STEPS_PER_STATE)
      this.refuse(this.steps / STEPS_PER_STATE, "states' worth of work");
  }

  private refuse(amount: number, unit: string): never {
    const needed = Math.ceil(amount);
    throw new AutomataError(
      'state-budget',
      `${this.operation} needs at least ${needed} ${unit}, but the state budget is ${this.maxStates}. ` +
        'Raise maxStates, or simplify the expression: a long fixed stretch after a loop, as in ".* p . . .", ' +
        'can double the cost with each symbol.',
      { needed, supplied: this.maxStates },
    );
  }
}
