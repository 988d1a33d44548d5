/** The half-open range `[from, to)` of the input text with index `text`. */
export interface Fragment {
  readonly text: number;
  readonly from: number;
  readonly to: number;
}

/**
 * The paper's tuple (T, a, p, e, s). Each non-empty fragment of an inner node either reads
 * `prefix pattern (separator pattern)* suffix` or is handed whole to `others`.
 */
export interface TernaryNode {
  /** Ordered by text, then by position. Empty ones are kept: they are what makes a node optional. */
  readonly fragments: readonly Fragment[];
  /** The symbols of the shared pattern; null at a leaf, as are the three children. */
  readonly pattern: readonly number[] | null;
  /** Where the pattern occurs, taken from the left without overlaps. */
  readonly occurrences: readonly Fragment[];
  readonly prefixes: TernaryNode | null;
  /** Has no fragments unless this node is repeatable. */
  readonly separators: TernaryNode | null;
  readonly suffixes: TernaryNode | null;
  /** The fragments that a quorum's pattern left out; null when there are none. */
  readonly others: TernaryNode | null;
  /** At a leaf without variability, what its fragments say (less than `min` symbols, or none); otherwise null. */
  readonly constant: readonly number[] | null;
  /** Some fragments are empty and some are not. */
  readonly optional: boolean;
  /** The pattern occurs more than once in some fragment. */
  readonly repeatable: boolean;
}

export function sizeOf(fragment: Fragment): number {
  return fragment.to - fragment.from;
}

export function isFilled(fragment: Fragment): boolean {
  return fragment.to > fragment.from;
}

export function hasVariability(node: TernaryNode): boolean {
  return node.pattern === null && node.constant === null;
}

/** Whether each fragment that holds the node's pattern holds it at least twice. */
export function alwaysRepeats(node: TernaryNode): boolean {
  const starts = new Set<string>();
  for (const { text, from } of node.separators?.fragments ?? []) starts.add(`${text}:${from}`);
  const length = node.pattern?.length ?? 0;
  return node.prefixes?.fragments.every(({ text, to }) => starts.has(`${text}:${to + length}`)) ?? false;
}
