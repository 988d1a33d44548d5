// Which of a table's columns this browser shows, and in what order. The table itself is not changed.
import type { Column } from '@ternary/server/types';
import { useState } from 'preact/hooks';

interface Stored {
  readonly order: readonly string[];
  readonly hidden: readonly string[];
}

export interface Arrangement {
  /** With the hidden ones. A column that is new comes last. */
  readonly all: readonly Column[];
  readonly shown: readonly Column[];
  readonly isChanged: boolean;
  /** Puts a column in the place of another. */
  readonly move: (column: Column, to: Column) => void;
  readonly toggle: (column: Column) => void;
  readonly reset: () => void;
}

function read(key: string): Stored {
  try {
    const { order, hidden } = JSON.parse(localStorage.getItem(key) ?? '');
    return { order: [...order], hidden: [...hidden] };
  } catch {
    return { order: [], hidden: [] };
  }
}

/** `owner` names the table and its choice of rows. */
export function useArrangement(owner: string, columns: readonly Column[]): Arrangement {
  const key = `ternary.columns ${owner}`;
  const [, setLatest] = useState<Stored>();
  const { order, hidden } = read(key);
  const placeOf = ({ name }: Column) => (order.includes(name) ? order.indexOf(name) : order.length);
  const all = columns.toSorted((a, b) => placeOf(a) - placeOf(b));
  const visible = all.filter(({ name }) => !hidden.includes(name));
  const shown = visible.length > 0 ? visible : all;
  function save(change: Partial<Stored>) {
    const next = { order, hidden, ...change };
    localStorage.setItem(key, JSON.stringify(next));
    setLatest(next);
  }
  return {
    all,
    shown,
    isChanged: columns.some((column, at) => column !== shown[at]),
    move(column, to) {
      const others = all.filter((each) => each !== column);
      save({ order: others.toSpliced(all.indexOf(to), 0, column).map(({ name }) => name) });
    },
    toggle: (column) =>
      save({ hidden: all.filter((each) => shown.includes(each) === (each === column)).map(({ name }) => name) }),
    reset: () => save({ order: [], hidden: [] }),
  };
}
