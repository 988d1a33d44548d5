// FiVaTech's peer-node recognition: which of the children of some trees play the same role.
import type { Budget } from './budget.js';
import type { DomNode } from './document.js';

/** The score from which two children count as a match inside their parents, and from which two nodes are peers. */
const MATCH = 0.5;
const PEER = 0.5;

/** Yang's simple tree matching: the most nodes that can be paired, level by level and in order. */
function pairedNodes(one: DomNode, other: DomNode, budget: Budget): number {
  if (one.name !== other.name) return 0;
  budget.spend(one.children.length * other.children.length);
  let row = new Array<number>(other.children.length + 1).fill(0);
  for (const child of one.children) {
    const next = [0];
    for (const [at, theirs] of other.children.entries())
      next.push(Math.max(next[at], row[at + 1], row[at] + pairedNodes(child, theirs, budget)));
    row = next;
  }
  return 1 + row[row.length - 1];
}

/** Each child may match several of the other's, so that lists of different lengths are alike. */
function scoreOf(one: DomNode, other: DomNode, budget: Budget): number {
  budget.spend();
  if (one.name !== other.name) return 0;
  const meanSize = (one.size + other.size) / 2;
  if (one.size === 1 || other.size === 1 || one.size === other.size) return pairedNodes(one, other, budget) / meanSize;
  let sum = 0;
  for (const child of one.children) {
    const scores = other.children.map((theirs) => scoreOf(child, theirs, budget)).filter((score) => score > MATCH);
    if (scores.length > 0) sum += scores.reduce((a, b) => a + b) / scores.length;
  }
  return Math.min(1, sum / one.children.length + 1 / meanSize);
}

/** A symbol for each child of each tree. Peers have the same, and all texts are peers. */
export function peerMatrixOf(trees: readonly DomNode[], budget: Budget): number[][] {
  const firsts: DomNode[] = [];
  const symbolOf = (node: DomNode) => {
    const scores = firsts.map((first) => (scoreOf(first, node, budget) + scoreOf(node, first, budget)) / 2);
    const best = scores.reduce((most, score) => Math.max(most, score), 0);
    return best > PEER ? scores.indexOf(best) : firsts.push(node) - 1;
  };
  return trees.map(({ children }) => children.map(symbolOf));
}
