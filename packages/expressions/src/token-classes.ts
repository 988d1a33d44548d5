// Automata need disjoint symbols, and token tests overlap. So tokens are split into classes (minterms): two tokens are
// in one class when every set of the expression takes both or neither.
import { type Constraint, implies, narrow, UNCONSTRAINED } from './constraint.js';
import { ExpressionError } from './errors.js';
import { labelKey } from './label-key.js';
import { maxStatesOf, overBudget, type TheoryOptions } from './options.js';
import { printTest } from './print-test.js';
import { type Landmark, TEXT, type TokenTest } from './token-test.js';
import { keyOf } from './walk.js';

export interface TokenClass {
  /** The sets that hold it, as indexes into `sets`, ascending. */
  readonly within: readonly number[];
  /** Describes some of its tokens. */
  readonly example: Constraint;
}

export interface TokenSet {
  readonly tests: Landmark;
  /** As indexes into `classes`, ascending. */
  readonly members: readonly number[];
}

export interface TokenClasses {
  /** Disjoint, and together all tokens. */
  readonly classes: readonly TokenClass[];
  readonly sets: readonly TokenSet[];
  /** By `keyOf`. */
  readonly setsByKey: ReadonlyMap<string, TokenSet>;
}

/** The tokens that meet a constraint and fail some tests. There are always some: `known` implies none of `failed`. */
interface Cell {
  readonly known: Constraint;
  readonly failed: readonly TokenTest[];
  readonly within: readonly number[];
}

/** The tokens of one name, of one exact text, of any other text or of any other name, and the tests they may pass. */
interface Group {
  readonly known: Constraint;
  /** By the index of their set. */
  readonly tests: Map<number, TokenTest[]>;
}

export function classify(landmarks: readonly Landmark[], options: TheoryOptions): TokenClasses {
  const maxStates = maxStatesOf(options);
  // Each name of a closed alphabet is a set too, so that a result can name it.
  const named = options.alphabet?.map((name) => [{ name }]) ?? [];
  const distinct = new Map<string, Landmark>();
  for (const tests of [...named, ...landmarks]) {
    const key = keyOf(tests);
    if (!distinct.has(key)) distinct.set(key, tests);
  }
  const sets = [...distinct.values()].map((tests) => ({ tests, members: [] as number[] }));

  const classes = new Map<string, TokenClass>();
  let room = maxStates;
  for (const { known, tests } of groupsOf([...distinct.values()], options.alphabet)) {
    let cells: Cell[] = [{ known, failed: [], within: [] }];
    for (const [set, choices] of tests) {
      cells = cells.flatMap((cell) => split(cell, set, choices));
      if (cells.length > room) throw overBudget('classes of tokens, because many of its tests overlap', maxStates);
    }
    room -= cells.length;
    for (const { known: example, within } of cells) {
      if (classes.has(within.join())) continue;
      for (const set of within) sets[set].members.push(classes.size);
      classes.set(within.join(), { within, example });
    }
  }
  const setsByKey = new Map([...distinct.keys()].map((key, index) => [key, sets[index]]));
  return { classes: [...classes.values()], sets, setsByKey };
}

/** Names and exact texts exclude each other, so splitting by them first makes thousands of them cost linear time. */
function groupsOf(sets: readonly Landmark[], alphabet: readonly string[] | undefined): Group[] {
  checkSymbols(sets, alphabet);
  const groupOf = (part: Partial<Constraint>): Group => ({ known: { ...UNCONSTRAINED, ...part }, tests: new Map() });
  const byName = new Map(alphabet?.map((name) => [name, groupOf({ name })]));
  const byText = new Map<string, Group>();
  for (const test of sets.flat()) {
    const [name, text] = [nameOf(test), test.text && labelKey(test.text)];
    if (name !== undefined && !byName.has(name)) byName.set(name, groupOf({ name }));
    if (text !== undefined && !byText.has(text)) byText.set(text, groupOf({ name: TEXT, text }));
  }
  const groups = [...byName.values(), ...byText.values(), ...(alphabet ? [] : [groupOf({})])];
  const reachedBy = (test: TokenTest): (Group | undefined)[] => {
    if (test.text !== undefined) return [byText.get(labelKey(test.text))];
    const name = nameOf(test);
    if (name === undefined) return groups;
    return name === TEXT ? [byName.get(TEXT), ...byText.values()] : [byName.get(name)];
  };
  for (const [set, tests] of sets.entries()) {
    for (const test of tests) {
      for (const group of reachedBy(test)) group?.tests.set(set, [...(group.tests.get(set) ?? []), test]);
    }
  }
  return groups;
}

export function nameOf({ name, text, startsWith }: TokenTest): string | undefined {
  return name ?? (text === undefined && startsWith === undefined ? undefined : TEXT);
}

/** A name outside a closed alphabet is a slip, and taking it for the empty set would hide that behind a verdict. */
export function checkSymbols(sets: readonly Landmark[], alphabet: readonly string[] | undefined): void {
  if (!alphabet) return;
  if (!Array.isArray(alphabet)) {
    throw new ExpressionError('invalid-option', "The alphabet must be an array of symbols, such as ['p', 'q'].");
  }
  if (alphabet.length === 0) throw new ExpressionError('invalid-option', 'The alphabet is empty. Give it a symbol.');
  const names = new Set(alphabet);
  for (const test of sets.flat()) {
    const name = nameOf(test);
    if (name === undefined || names.has(name)) continue;
    throw new ExpressionError(
      'unknown-symbol',
      `${printTest(test)} is not in the alphabet. Add ${name} to the alphabet, or give none.`,
    );
  }
}

/** The part of a cell that passes the first test, the part that passes the second but not the first, …, the rest. */
function split(cell: Cell, set: number, tests: readonly TokenTest[]): Cell[] {
  const within = [...cell.within, set];
  if (tests.some((test) => implies(cell.known, test))) return [{ ...cell, within }];
  const passing: Cell[] = [];
  let { failed } = cell;
  for (const test of tests) {
    const known = narrow(cell.known, test);
    if (!known || failed.some((each) => implies(known, each))) continue;
    passing.push({ known, failed, within });
    failed = [...failed, test];
  }
  return [{ ...cell, failed }, ...passing];
}
