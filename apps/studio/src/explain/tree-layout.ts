// A ternary tree drawn on its side, with one node a row. The rows are in order, prefixes before their node and
// separators and suffixes after it, so that they read from top to bottom as the page does and no edges cross.
import type { Tree } from '@ternary/server/types';

export interface TreeNode {
  readonly id: number;
  readonly content: Tree['tree'][number];
  readonly parent?: TreeNode;
  readonly children: TreeNode[];
  descendants: number;
}

/** About two screens. */
const OPEN_AT_FIRST = 48;

export function link(flat: Tree['tree']): TreeNode[] {
  const ancestors: TreeNode[] = [];
  const nodes = flat.map((content, id) => {
    const node: TreeNode = { id, content, parent: ancestors[content.depth - 1], children: [], descendants: 0 };
    node.parent?.children.push(node);
    ancestors[content.depth] = node;
    return node;
  });
  for (const { parent, descendants } of nodes.toReversed()) if (parent) parent.descendants += descendants + 1;
  return nodes;
}

/** The top of the tree, breadth first. */
export function openAtFirst(root: TreeNode): Set<TreeNode> {
  const open = new Set<TreeNode>();
  const shown = [root];
  for (const node of shown) {
    if (shown.length >= OPEN_AT_FIRST) break;
    open.add(node);
    shown.push(...node.children);
  }
  return open;
}

export function ancestorsOf(nodes: readonly TreeNode[]): Set<TreeNode> {
  const ancestors = new Set<TreeNode>();
  for (const node of nodes) for (let up = node.parent; up && !ancestors.has(up); up = up.parent) ancestors.add(up);
  return ancestors;
}

/** Without recursion, as a tree can be as deep as a page is long. */
export function rowsOf(root: TreeNode, open: ReadonlySet<TreeNode>): TreeNode[] {
  const rows: TreeNode[] = [];
  const unfolded = new Set<TreeNode>();
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!open.has(node) || unfolded.has(node)) {
      rows.push(node);
      continue;
    }
    unfolded.add(node);
    const before = node.children.filter(({ content }) => content.branch === 'prefixes');
    const after = node.children.filter(({ content }) => content.branch !== 'prefixes');
    pending.push(...after.reverse(), node, ...before);
  }
  return rows;
}

/** The fields whose values stand in a column. */
export const namesOf = ({ content: { fields = [] } }: TreeNode): string => fields.join(', ');

export const labelOf = ({ content: { pattern, samples = [] } }: TreeNode): string => pattern ?? samples.join(' · ');
