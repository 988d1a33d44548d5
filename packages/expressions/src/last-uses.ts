// Where a token could last have been read in an expression. Comparing it with every earlier set takes seconds on a
// long page, so sets are filed by the names and exact texts that they accept, which exclude each other.
import { type Constraint, implies, narrow } from './constraint.js';
import type { SymbolSet } from './expression.js';
import { labelKey } from './label-key.js';
import { nameOf } from './token-classes.js';
import { TEXT, type TokenTest } from './token-test.js';
import { keyOf } from './walk.js';

interface Use {
  readonly set: SymbolSet;
  step: number;
}

/** The file of sets that are tied to no name. */
const UNNAMED = 'unnamed';
/** The file that holds every set. */
const ALL = 'all';

export class LastUses {
  readonly #uses = new Map<string, Use>();
  /** Each in the order of steps, and with no set twice. */
  readonly #files = new Map<string, Use[]>();

  /** Steps must not decrease. */
  add(set: SymbolSet, step: number): void {
    const key = `${set.negated} ${keyOf(set.tests)}`;
    const known = this.#uses.get(key);
    const use = known ?? { set, step };
    use.step = step;
    this.#uses.set(key, use);
    for (const name of new Set([ALL, ...(set.negated ? [UNNAMED] : use.set.tests.map(fileOf))])) {
      const file = this.#files.get(name) ?? [];
      this.#files.set(name, file);
      if (known) file.splice(file.lastIndexOf(use), 1);
      file.push(use);
    }
  }

  /** The last step with a set that may hold one of these tokens, or -1. */
  lastOverlap(tokens: readonly Constraint[]): number {
    let last = -1;
    for (const token of tokens) {
      for (const name of filesFor(token)) {
        const file = this.#files.get(name) ?? [];
        for (let at = file.length - 1; at >= 0 && file[at].step > last; at--) {
          if (overlaps([token], file[at].set)) last = file[at].step;
        }
      }
    }
    return last;
  }
}

function fileOf(test: TokenTest): string {
  if (test.text !== undefined) return `text ${labelKey(test.text)}`;
  const name = nameOf(test);
  return name === undefined ? UNNAMED : `name ${name}`;
}

function filesFor({ name, text }: Constraint): string[] {
  if (text !== undefined) return [`text ${text}`, `name ${TEXT}`, UNNAMED];
  return name === undefined || name === TEXT ? [ALL] : [`name ${name}`, UNNAMED];
}

/** Whether the set may hold one of these tokens. */
export function overlaps(tokens: readonly Constraint[], { negated, tests }: SymbolSet): boolean {
  return tokens.some((known) =>
    negated ? !tests.some((test) => implies(known, test)) : tests.some((test) => narrow(known, test)),
  );
}
