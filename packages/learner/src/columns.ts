import { alwaysRepeats, type Fragment, hasVariability, isFilled, type TernaryNode } from './node.js';

/** A place where the texts differ: the examples of one field. */
export interface Column {
  /** The non-empty ones, ordered by text, then by position. */
  readonly fragments: readonly Fragment[];
  /** Some text, or some round of a repetition, has nothing here. */
  readonly optional: boolean;
  /** It lies among the separators of a repeated pattern, so one text can have many values. */
  readonly repeatable: boolean;
}

/** The leaves with variability, in pre-order: one for each capturing group of the template's expression. */
export function columnsOf(tree: TernaryNode): Column[] {
  const columns: Column[] = [];
  for (const { node, optional, repeatable } of preOrder(tree)) {
    if (hasVariability(node)) columns.push({ fragments: node.fragments.filter(isFilled), optional, repeatable });
  }
  return columns;
}

/** For each inner node, in pre-order, where its pattern occurs: the template's own text. */
export function sharedPatterns(tree: TernaryNode): Fragment[][] {
  const patterns: Fragment[][] = [];
  for (const { node } of preOrder(tree)) if (node.pattern) patterns.push([...node.occurrences]);
  return patterns;
}

/** A node, with what it inherits from the nodes above it. */
interface Visit {
  readonly node: TernaryNode;
  readonly optional: boolean;
  readonly repeatable: boolean;
}

function* preOrder(tree: TernaryNode): Generator<Visit> {
  const pending: Visit[] = [];
  const plan = (node: TernaryNode | null, optional: boolean, repeatable: boolean) => {
    if (node) pending.push({ node, optional: optional || node.optional, repeatable });
  };
  plan(tree, false, false);
  for (let visit = pending.pop(); visit; visit = pending.pop()) {
    yield visit;
    const { node, repeatable } = visit;
    const optional = visit.optional || node.others !== null;
    plan(node.others, true, repeatable);
    plan(node.suffixes, optional, repeatable);
    if (node.repeatable) plan(node.separators, optional || !alwaysRepeats(node), true);
    plan(node.prefixes, optional, repeatable);
  }
}
