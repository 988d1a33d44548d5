// The ternary tree of some pages and its regular expression, for a reader.
import { type Fragment, printTemplateExpression, type TernaryNode, templateExpression } from '@ternary/learner';
import { readText, SymbolTable, TokenKind } from '@ternary/tokenizer';
import { treeOf } from '../discover/tree-columns.js';
import type { ParsedPage } from '../view/parsed-page.js';
import type { Place } from './places.js';

/** Enough to recognise a column by. */
const SAMPLES = 3;
const BRANCHES = ['prefixes', 'separators', 'suffixes', 'others'] as const;

export interface TreeNodeExplanation {
  /** 0 for the root. A node's children follow it, one deeper. */
  readonly depth: number;
  readonly branch: 'root' | (typeof BRANCHES)[number];
  /** What the pages share here. */
  readonly pattern?: string;
  /** Where they differ: the number that the regular expression gives this column, and some of its texts. */
  readonly column?: number;
  readonly samples?: readonly string[];
  /** The wrapper's fields whose values stand in this column, if any do. */
  readonly fields?: readonly string[];
  readonly optional: boolean;
  readonly repeatable: boolean;
}

export interface TemplateExplanation {
  /** In pre-order, without the nodes that hold nothing. It is flat because a tree can be as deep as a page is long. */
  readonly tree: readonly TreeNodeExplanation[];
  /** Over tokens; `{n}` captures column n. */
  readonly regex: string;
}

/** `places` has those of each page's values. */
export function explainTemplate(
  pages: readonly ParsedPage[],
  places: readonly (readonly Place[])[],
): TemplateExplanation {
  const table = new SymbolTable();
  const root = treeOf(
    pages.map(({ whole }) => whole),
    table,
  );
  const names = new Map<number, string>();
  for (const { tokens } of pages) {
    for (let at = 0; at < tokens.length; at++) {
      const name = tokens.symbolTable.name(tokens.symbols[at]);
      names.set(
        table.intern(name),
        tokens.kinds[at] === TokenKind.Text ? `“${tokens.text(at)}”` : `<${name.replaceAll(' .', '.')}>`,
      );
    }
  }
  const nameOf = (symbol: number) => names.get(symbol) ?? '';
  const textOf = ({ text, from, to }: Fragment) => {
    const { tokens } = pages[text];
    if (from === to) return '';
    return readText(tokens, from, to - 1) || nameOf(table.intern(tokens.symbolTable.name(tokens.symbols[from])));
  };
  const fieldsIn = (fragments: readonly Fragment[]) => {
    const names = fragments.flatMap(({ text, from, to }) =>
      places[text].flatMap((place) => (from < to && place.from < to && from < place.to ? place.field : [])),
    );
    return names.length > 0 && { fields: [...new Set(names)] };
  };

  const tree: TreeNodeExplanation[] = [];
  let columns = 0;
  const pending: [TernaryNode, number, TreeNodeExplanation['branch']][] = [[root, 0, 'root']];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, depth, branch] = next;
    const shared = node.pattern ?? node.constant;
    if (shared?.length === 0) continue;
    const content = shared
      ? { pattern: shared.map(nameOf).join(' ') }
      : { column: columns++, samples: [...new Set(node.fragments.map(textOf))].filter(Boolean).slice(0, SAMPLES) };
    const named = !shared && fieldsIn(node.fragments);
    tree.push({ depth, branch, ...content, ...named, optional: node.optional, repeatable: node.repeatable });
    for (const name of BRANCHES.toReversed()) {
      const child = node[name];
      if (child && (name !== 'separators' || node.repeatable)) pending.push([child, depth + 1, name]);
    }
  }
  return { tree, regex: printTemplateExpression(templateExpression(root), nameOf) };
}
