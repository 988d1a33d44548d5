import type { Column } from '@ternary/server/types';
import type { VNode } from 'preact';
import { withQuery } from '../paths.js';
import { Icon } from '../ui/icon.js';
import { Menu } from '../ui/menu.js';
import { useQuery } from '../ui/use-query.js';
import type { Arrangement } from './use-arrangement.js';

const ORDERS: Readonly<Record<string, readonly [string, string]>> = {
  text: ['Sort from A to Z', 'Sort from Z to A'],
  date: ['Sort oldest first', 'Sort newest first'],
  size: ['Sort lowest first', 'Sort highest first'],
};

interface ColumnMenuProps extends Record<'onFilter' | 'onRename' | 'onDrop', () => void> {
  readonly path: string;
  readonly column: Column;
  readonly arrangement: Arrangement;
}

/** A column's heading. What changes only the view comes first, and then what changes the table. */
export function ColumnMenu({ path, column, arrangement, onFilter, onRename, onDrop }: ColumnMenuProps): VNode {
  const query = useQuery();
  const { name, field, valueType = 'text' } = column;
  const { shown, move, toggle } = arrangement;
  const [left, right] = [-1, 1].map((step) => shown[shown.indexOf(column) + step]);
  const [up, down] = ORDERS[valueType === 'stock' ? 'text' : valueType] ?? ORDERS.size;
  const arrow = query.get('sort') === name && <Icon name={query.get('descending') ? 'falling' : 'rising'} />;
  return (
    <Menu class="column-heading" label={[arrow, name]}>
      <button type="button" onClick={() => query.set({ sort: name, descending: false })}>
        {up}
      </button>
      <button type="button" onClick={() => query.set({ sort: name, descending: true })}>
        {down}
      </button>
      <button type="button" onClick={onFilter}>
        Filter…
      </button>
      <hr />
      <button type="button" disabled={!left} onClick={() => move(column, left)}>
        Move left
      </button>
      <button type="button" disabled={!right} onClick={() => move(column, right)}>
        Move right
      </button>
      <button type="button" disabled={shown.length === 1} onClick={() => toggle(column)}>
        Hide
      </button>
      <hr />
      <button type="button" onClick={onRename}>
        Rename…
      </button>
      <a href={withQuery(`${path}/rules`, { field })}>See its rules</a>
      <button type="button" class="danger" onClick={onDrop}>
        Drop the column
      </button>
    </Menu>
  );
}
