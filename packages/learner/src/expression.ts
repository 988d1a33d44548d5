import { alwaysRepeats, type TernaryNode } from './node.js';

export type ExpressionPart =
  | { readonly kind: 'literal'; readonly symbols: readonly number[] }
  /** One or more symbols of any kind, captured. `column` is an index into `columnsOf(tree)`. */
  | { readonly kind: 'capture'; readonly column: number }
  | { readonly kind: 'open' }
  /** At most one between an `open` and its `close`. */
  | { readonly kind: 'or' }
  | { readonly kind: 'close'; readonly quantifier: '' | '?' | '*' | '+' };

/** A regular expression over symbols. It is flat, as it is written, so that no reader of it needs recursion. */
export interface TemplateExpression {
  readonly parts: readonly ExpressionPart[];
  /** The number of capturing groups. */
  readonly groups: number;
}

/** Walks the tree in pre-order, writing each inner node as `prefixes pattern (separators pattern)* suffixes`. */
export function templateExpression(tree: TernaryNode): TemplateExpression {
  const parts: ExpressionPart[] = [];
  let groups = 0;
  const pending: (TernaryNode | ExpressionPart)[] = [tree];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (!('kind' in next)) pending.push(...spell(next).reverse());
    else parts.push(next.kind === 'capture' ? { kind: 'capture', column: groups++ } : next);
  }
  return { parts, groups };
}

function spell(node: TernaryNode): (TernaryNode | ExpressionPart)[] {
  const items: (TernaryNode | ExpressionPart)[] = [];
  if (node.pattern && node.prefixes && node.separators && node.suffixes) {
    const pattern: ExpressionPart = { kind: 'literal', symbols: node.pattern };
    items.push(node.prefixes, pattern);
    if (node.repeatable) {
      items.push({ kind: 'open' }, node.separators, pattern);
      items.push({ kind: 'close', quantifier: alwaysRepeats(node) ? '+' : '*' });
    }
    items.push(node.suffixes);
    if (node.others) items.push({ kind: 'or' }, node.others);
  } else if (node.constant === null) {
    items.push({ kind: 'capture', column: -1 });
  } else if (node.constant.length > 0) {
    items.push({ kind: 'literal', symbols: node.constant });
  }
  if (!node.optional && !node.others) return items;
  return [{ kind: 'open' }, ...items, { kind: 'close', quantifier: node.optional ? '?' : '' }];
}

/** Writes the expression for a reader, as in `<h1> {0} </h1> ( <p> {1} </p> )?`, where `{n}` captures column n. */
export function printTemplateExpression(expression: TemplateExpression, nameOf: (symbol: number) => string): string {
  return expression.parts.map((part) => printPart(part, nameOf)).join(' ');
}

function printPart(part: ExpressionPart, nameOf: (symbol: number) => string): string {
  switch (part.kind) {
    case 'literal':
      return part.symbols.map((symbol) => nameOf(symbol).replace(/[\\(){}|]/g, '\\$&')).join(' ');
    case 'capture':
      return `{${part.column}}`;
    case 'open':
      return '(';
    case 'or':
      return '|';
    case 'close':
      return `)${part.quantifier}`;
  }
}
