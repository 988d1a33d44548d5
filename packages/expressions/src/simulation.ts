// Runs a regular expression over tokens by Thompson's simulation, testing tokens directly: no classes, no DFA.
// `&` and `-` have no Thompson construction. Each is a box, in which its operands run side by side from the token where
// the box was entered. Runs of a box that reach the same state are one run, so the work per token depends only on the
// expression.
import { ExpressionError } from './errors.js';
import type { Regex, SymbolSet } from './expression.js';
import { overBudget } from './options.js';
import { passes, type Token } from './token-test.js';

type Node =
  | { readonly kind: 'accept' }
  | { readonly kind: 'fork'; readonly targets: number[] }
  | { readonly kind: 'token'; readonly set: SymbolSet; readonly next: number }
  | Box;

interface Box {
  readonly kind: 'intersection' | 'difference';
  readonly starts: readonly number[];
  readonly next: number;
}

export type Program = readonly Node[];

interface Run {
  readonly box: number;
  readonly operands: readonly State[];
}

interface State {
  /** Token nodes. */
  readonly waiting: number[];
  /** By a key that equal runs share. */
  readonly runs: Map<string, Run>;
  accepts: boolean;
}

const ACCEPT = 0;
const START = 1;
/** Stepping recurses into boxes. The parser allows no more, so only a tree built in code can pass this. */
const MAX_BOX_DEPTH = 500;

export function compileProgram(root: Regex): Program {
  const nodes: Node[] = [{ kind: 'accept' }];
  const pending: { regex: Regex; at: number; next: number; depth: number }[] = [];
  const add = (node: Node): number => nodes.push(node) - 1;
  const plan = (regex: Regex, next: number, depth: number): number => {
    pending.push({ regex, at: nodes.length, next, depth });
    return add({ kind: 'fork', targets: [next] });
  };
  plan(root, ACCEPT, 0);
  for (let task = pending.pop(); task; task = pending.pop()) {
    const { regex, at, next, depth } = task;
    const fork = (targets: number[]): void => {
      nodes[at] = { kind: 'fork', targets };
    };
    switch (regex.kind) {
      case 'empty-word':
        break;
      case 'set':
        nodes[at] = { kind: 'token', set: regex, next };
        break;
      case 'concatenation':
        fork([regex.parts.reduceRight((after, part) => plan(part, after, depth), next)]);
        break;
      case 'union':
        fork(regex.parts.map((part) => plan(part, next, depth)));
        break;
      case 'optional':
        fork([plan(regex.body, next, depth), next]);
        break;
      case 'star':
        fork([plan(regex.body, at, depth), next]);
        break;
      case 'plus':
        fork([plan(regex.body, add({ kind: 'fork', targets: [at, next] }), depth)]);
        break;
      default:
        if (depth >= MAX_BOX_DEPTH) {
          throw new ExpressionError('too-deep', `& and - nest more than ${MAX_BOX_DEPTH} deep. Flatten them.`);
        }
        nodes[at] = { kind: regex.kind, starts: regex.parts.map((part) => plan(part, ACCEPT, depth + 1)), next };
    }
  }
  return nodes;
}

/** For each length from 0 to `length`, 1 if the program matches that many tokens from the first. */
export function matchingLengths(
  nodes: Program,
  length: number,
  tokenAt: (at: number) => Token,
  maxStates: number,
): Uint8Array {
  const entries = new Map<number, Run>();
  /** Equal states get one number, which keeps the keys of nested runs short. */
  const numbers = new Map<string, number>();
  let nextNumber = 0;

  function numberOf({ waiting, runs, accepts }: State): number {
    const key = `${waiting.sort((a, b) => a - b)}/${[...runs.keys()].sort().join(' ')}/${accepts}`;
    if (!numbers.has(key)) numbers.set(key, nextNumber++);
    return numbers.get(key) as number;
  }

  /** Adds a run unless it is dead, and goes on after its box if it matches here. */
  function keep(run: Run, state: State, pending: number[]): void {
    const { kind, next } = nodes[run.box] as Box;
    const both = kind === 'intersection';
    if (run.operands.every(({ accepts }, index) => accepts === (both || index === 0))) pending.push(next);
    if (both ? run.operands.some(isSpent) : isSpent(run.operands[0])) return;
    state.runs.set(`${run.box}:${run.operands.map(numberOf)}`, run);
    if (numbers.size > maxStates) throw overBudget('states at once', maxStates);
  }

  function close(pending: number[], runs: readonly Run[]): State {
    const state: State = { waiting: [], runs: new Map(), accepts: false };
    for (const run of runs) keep(run, state, pending);
    const seen = new Set<number>();
    for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
      if (seen.has(at)) continue;
      seen.add(at);
      const node = nodes[at];
      if (node.kind === 'accept') state.accepts = true;
      else if (node.kind === 'token') state.waiting.push(at);
      else if (node.kind === 'fork') for (const target of node.targets) pending.push(target);
      else {
        const run = entries.get(at) ?? { box: at, operands: node.starts.map((start) => close([start], [])) };
        entries.set(at, run);
        keep(run, state, pending);
      }
    }
    return state;
  }

  function step({ waiting, runs }: State, token: Token): State {
    const reached: number[] = [];
    for (const at of waiting) {
      const { set, next } = nodes[at] as Extract<Node, { kind: 'token' }>;
      if (set.tests.some((test) => passes(token, test)) !== set.negated) reached.push(next);
    }
    const stepped = Array.from(runs.values(), ({ box, operands }) => ({
      box,
      operands: operands.map((operand) => step(operand, token)),
    }));
    return close(reached, stepped);
  }

  const matches = new Uint8Array(length + 1);
  let state = close([START], []);
  for (let at = 0; ; at++) {
    if (state.accepts) matches[at] = 1;
    if (at === length || isSpent(state)) return matches;
    // Numbers are never reused, so forgetting them can keep equal runs apart for a step but never joins unequal ones.
    numbers.clear();
    state = step(state, tokenAt(at));
  }
}

function isSpent({ waiting, runs }: State): boolean {
  return waiting.length === 0 && runs.size === 0;
}
