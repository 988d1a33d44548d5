import { combine, type Expression, type Regex, type SymbolSet } from './expression.js';
import { printTest } from './print-test.js';
import type { Landmark } from './token-test.js';

function subexpressions(regex: Regex): readonly Regex[] {
  if ('parts' in regex) return regex.parts;
  return 'body' in regex ? [regex.body] : [];
}

/** Computes a value for each node from those of its children, left to right, on a stack of its own. */
export function foldTree<Node extends object, T>(
  root: Node,
  childrenOf: (node: Node) => readonly Node[],
  reduce: (node: Node, children: T[]) => T,
): T {
  const open = [{ node: root, done: [] as T[] }];
  for (;;) {
    const { node, done } = open[open.length - 1];
    const next = childrenOf(node)[done.length];
    if (next) {
      open.push({ node: next, done: [] });
      continue;
    }
    const value = reduce(node, done);
    open.pop();
    if (open.length === 0) return value;
    open[open.length - 1].done.push(value);
  }
}

export function fold<T>(root: Regex, reduce: (regex: Regex, children: T[]) => T): T {
  return foldTree(root, subexpressions, reduce);
}

export function setsIn(root: Regex): SymbolSet[] {
  const sets: SymbolSet[] = [];
  fold(root, (regex) => regex.kind === 'set' && sets.push(regex));
  return sets;
}

/** Equal for sets of the same tests, in any order and spelling. */
export function keyOf(tests: Landmark): string {
  return tests.length === 1 ? printTest(tests[0]) : [...new Set(tests.map(printTest))].sort().join(' ');
}

/** Matches the same words, read backwards. */
export function reversed(root: Regex): Regex {
  return fold<Regex>(root, (regex, children) => {
    if ('body' in regex) return { kind: regex.kind, body: children[0] };
    if (!('parts' in regex)) return regex;
    return combine(regex.kind, regex.kind === 'concatenation' ? children.reverse() : children);
  });
}

/** Extracts the same tokens from a page read backwards, so that an algorithm for one side serves the other. */
export function mirrored({ left, mark, right }: Expression): Expression {
  return { left: reversed(right), mark, right: reversed(left) };
}
