import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { labelOf, namesOf, type TreeNode } from './tree-layout.js';

/** In pixels. The stylesheet's knob is centred on these. */
const ROW = 34;
const INDENT = 34;
const KNOB = 10;
const BEND = 9;
const MAX_LABEL = 200;

interface DiagramProps {
  readonly rows: readonly TreeNode[];
  readonly open: ReadonlySet<TreeNode>;
  readonly selected: TreeNode;
  readonly matches: ReadonlySet<TreeNode>;
  readonly onSelect: (node: TreeNode) => void;
  readonly onToggle: (node: TreeNode) => void;
}

export function TreeDiagram({ rows, open, selected, matches, onSelect, onToggle }: DiagramProps): VNode {
  const canvas = useRef<HTMLDivElement>(null);
  const rowOf = new Map(rows.map((node, row) => [node, row]));
  const x = ({ content }: TreeNode) => content.depth * INDENT + KNOB;
  const y = (node: TreeNode) => ((rowOf.get(node) ?? 0) + 0.5) * ROW;
  const edge = (from: TreeNode, to: TreeNode) =>
    `M${x(from)} ${y(from)}V${y(to) - Math.sign(y(to) - y(from)) * BEND}Q${x(from)} ${y(to)} ${x(from) + BEND} ${y(to)}H${x(to)}`;

  useLayoutEffect(() => {
    const label = canvas.current?.querySelector<HTMLElement>('[aria-selected="true"]');
    if (canvas.current?.contains(document.activeElement)) label?.focus({ preventScroll: true });
    label?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [selected]);

  function onKeyDown(event: KeyboardEvent) {
    const row = rowOf.get(selected) ?? 0;
    const isOpen = open.has(selected) && selected.children.length > 0;
    const actions: Record<string, (() => void) | undefined> = {
      ArrowDown: () => onSelect(rows[row + 1] ?? selected),
      ArrowUp: () => onSelect(rows[row - 1] ?? selected),
      ArrowRight: () => (isOpen ? onSelect(selected.children[0]) : onToggle(selected)),
      ArrowLeft: () => (isOpen ? onToggle(selected) : onSelect(selected.parent ?? selected)),
    };
    if (actions[event.key]) event.preventDefault();
    actions[event.key]?.();
  }

  return (
    <div ref={canvas} class="tree" role="tree" aria-label="The ternary tree" onKeyDown={onKeyDown}>
      <svg aria-hidden="true">
        {rows.map(
          (node) => node.parent && <path key={node.id} class={node.content.branch} d={edge(node.parent, node)} />,
        )}
      </svg>
      {rows.map((node) => {
        const { depth, branch, column, optional, repeatable } = node.content;
        const isFolded = node.children.length > 0 && !open.has(node);
        return (
          <div key={node.id} class={`tree-row ${branch}`} style={{ marginLeft: `${depth * INDENT}px` }}>
            {node.children.length > 0 ? (
              <button
                type="button"
                class="knob"
                tabIndex={-1}
                aria-hidden="true"
                title={isFolded ? 'Unfold' : 'Fold'}
                onClick={() => onToggle(node)}
              >
                {isFolded ? '+' : '−'}
              </button>
            ) : (
              <span class="knob leaf" />
            )}
            <button
              type="button"
              role="treeitem"
              class={`node line ${column === undefined ? 'pattern' : 'column'} ${matches.has(node) ? 'match' : ''}`}
              tabIndex={node === selected ? 0 : -1}
              aria-level={depth + 1}
              aria-selected={node === selected}
              aria-expanded={node.children.length > 0 ? !isFolded : undefined}
              onClick={() => onSelect(node)}
            >
              {column !== undefined && <b>{namesOf(node) || `{${column}}`}</b>}
              {labelOf(node).slice(0, MAX_LABEL)}
            </button>
            {optional && <small>optional</small>}
            {repeatable && <small>repeats</small>}
            {isFolded && <span class="tally">{node.descendants} more</span>}
          </div>
        );
      })}
    </div>
  );
}
