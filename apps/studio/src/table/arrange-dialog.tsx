import type { Column } from '@ternary/server/types';
import type { VNode } from 'preact';
import { Dialog } from '../ui/dialog.js';
import { IconButton } from '../ui/icon.js';
import type { Arrangement } from './use-arrangement.js';

export function ArrangeDialog({ arrangement, onClose }: { arrangement: Arrangement; onClose: () => void }): VNode {
  const { all, shown, move, toggle, reset } = arrangement;
  function step(column: Column, to: Column | undefined) {
    const pressed = document.activeElement as HTMLElement | null;
    if (to) move(column, to);
    // An element that is moved loses the focus.
    requestAnimationFrame(() => pressed?.focus());
  }
  return (
    <Dialog title="Arrange the columns" onClose={onClose}>
      <div class="stack">
        <p class="quiet">This changes what you see and download in this browser. The table keeps every column.</p>
        <ul class="column-list">
          {all.map((column, at) => (
            <li key={column.name} class="row">
              <label class="check grow">
                <input
                  type="checkbox"
                  checked={shown.includes(column)}
                  disabled={shown.length === 1 && shown[0] === column}
                  onChange={() => toggle(column)}
                />
                <span class="line">{column.name}</span>
              </label>
              <IconButton icon="up" label={`Move ${column.name} up`} onClick={() => step(column, all[at - 1])} />
              <IconButton icon="down" label={`Move ${column.name} down`} onClick={() => step(column, all[at + 1])} />
            </li>
          ))}
        </ul>
        <footer class="row">
          <button type="button" class="link" onClick={reset}>
            Show all, in the table’s order
          </button>
          <span class="grow" />
          <button type="button" class="button primary" onClick={onClose}>
            Done
          </button>
        </footer>
      </div>
    </Dialog>
  );
}
