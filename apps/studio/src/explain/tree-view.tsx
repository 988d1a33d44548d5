import type { Tree } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useResource } from '../api/use-resource.js';
import type { OpenTable } from '../table/open-table.js';
import { Empty, Loaded } from '../ui/states.js';
import { count } from '../wording.js';
import { TreeDiagram } from './tree-diagram.js';
import { ancestorsOf, labelOf, link, namesOf, openAtFirst, rowsOf, type TreeNode } from './tree-layout.js';

const BRANCHES = {
  prefixes: ['Prefixes', 'what comes before the pattern'],
  separators: ['Separators', 'what lies between its repeats'],
  suffixes: ['Suffixes', 'what comes after it'],
  others: ['Others', 'the pages that lack it'],
} as const;

function Details({ node }: { node: TreeNode }): VNode {
  const { content, descendants } = node;
  const { pattern, column, samples = [], depth, optional, repeatable } = content;
  const facts = [
    column !== undefined && `{${column}} in the expression`,
    depth === 0 ? 'The root' : `Depth ${depth}`,
    descendants > 0 && `${count(descendants, 'node')} below`,
    optional && 'not on every page',
    repeatable && 'repeats',
  ];
  return (
    <section class="stack">
      <header>
        <h2>
          {column === undefined
            ? 'A pattern that the pages share'
            : namesOf(node) || 'The pages differ here, in no field'}
        </h2>
        <p class="quiet">{facts.filter(Boolean).join(' · ')}</p>
      </header>
      {(pattern ? [pattern] : samples).map((text) => (
        <code key={text} class="expression">
          {text}
        </code>
      ))}
    </section>
  );
}

function Explorer({ tree }: { tree: Tree }): VNode {
  const nodes = useMemo(() => link(tree.tree), [tree]);
  const [root] = nodes;
  const [open, setOpen] = useState<ReadonlySet<TreeNode>>(() => openAtFirst(root));
  // The root lies far down, below all that comes before it in a page.
  const top = useMemo(() => rowsOf(root, openAtFirst(root))[0], [root]);
  const [selected, setSelected] = useState(top);
  const [matches, setMatches] = useState<readonly TreeNode[]>();
  const columns = nodes.filter(({ content }) => content.column !== undefined).length;

  function find(text: string) {
    const sought = text.trim().toLowerCase();
    const having = (textOf: (node: TreeNode) => string) =>
      nodes.filter((node) => textOf(node).toLowerCase().includes(sought));
    const named = nodes.filter(({ content }) => content.fields?.some((field) => field.toLowerCase() === sought));
    const found = sought ? [...new Set([...named, ...having(namesOf), ...having(labelOf)])] : undefined;
    setMatches(found);
    setOpen(found?.length ? ancestorsOf(found) : openAtFirst(root));
    setSelected(found?.[0] ?? top);
  }
  function toggle(node: TreeNode) {
    const next = new Set(open);
    if (!next.delete(node)) next.add(node);
    setOpen(next);
    setSelected(node);
  }

  return (
    <div class="bench">
      <section class="page-pane">
        <div class="toolbar">
          <input
            type="search"
            aria-label="Find in the tree"
            placeholder="Find a field or a text"
            onInput={(event) => find(event.currentTarget.value)}
            onKeyDown={({ key }) =>
              key === 'Enter' &&
              matches?.length &&
              setSelected(matches[(matches.indexOf(selected) + 1) % matches.length])
            }
          />
          <button type="button" class="button" onClick={() => setOpen(new Set(nodes))}>
            Unfold all
          </button>
          <button type="button" class="button" onClick={() => find('')}>
            Top only
          </button>
          <span class="grow" />
          <span class="quiet">
            {matches
              ? count(matches.length, 'match', 'matches')
              : `${count(nodes.length, 'node')} · ${count(columns, 'column')} · from ${count(tree.pages, 'page')}`}
          </span>
        </div>
        <div class="scroller canvas">
          <TreeDiagram
            rows={rowsOf(root, open)}
            open={open}
            selected={selected}
            matches={new Set(matches)}
            onSelect={setSelected}
            onToggle={toggle}
          />
        </div>
      </section>
      <aside class="side-pane notes">
        <section class="stack">
          <h2>The ternary tree</h2>
          <p class="quiet">
            A pattern that the pages share splits them in three, and each part is split again. What is left is a column.
            From top to bottom, the nodes read as a page does.
          </p>
          <ul class="legend">
            {Object.entries(BRANCHES).map(([branch, [name, meaning]]) => (
              <li key={branch} class={branch}>
                {name} <small>{meaning}</small>
              </li>
            ))}
          </ul>
        </section>
        <Details node={selected} />
        <details>
          <summary>The whole regular expression</summary>
          <code class="expression">{tree.regex}</code>
        </details>
      </aside>
    </div>
  );
}

export function TreeView({ open: { path, table } }: { open: OpenTable }): VNode {
  const isComparable = table.pages > 1;
  const tree = useResource<Tree>(isComparable ? `${path}/tree` : null);
  const none = <Empty icon="tree" title="A tree needs two pages" text="It shows what the pages of a table share." />;
  if (!isComparable) return none;
  return (
    <Loaded from={tree} waiting="Comparing the pages…">
      {(value) => (value.tree.length > 0 ? <Explorer tree={value} /> : none)}
    </Loaded>
  );
}
