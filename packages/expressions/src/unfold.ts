/** Text, or a node that is still to be written. */
export type Piece<Node> = string | Node;

/** Writes a tree from left to right. It keeps its own stack, since a tree built in code may be of any depth. */
export function unfold<Node extends object>(root: Node, expand: (node: Node) => Piece<Node>[]): string {
  const pending: Piece<Node>[] = [root];
  let text = '';
  for (let piece = pending.pop(); piece !== undefined; piece = pending.pop()) {
    if (typeof piece === 'string') text += piece;
    else for (const inner of expand(piece).reverse()) pending.push(inner);
  }
  return text;
}
