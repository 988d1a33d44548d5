import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useKeys } from '../shell/use-keys.js';
import { type Pick, step } from './picks.js';

interface FindProps {
  readonly page: Document | undefined;
  readonly pick: Pick | undefined;
  readonly onFound: (pick: Pick | undefined) => void;
  readonly onDone: () => void;
}

/** Picks a text by typing it. The arrows go through the matches, and Enter goes on in the page. */
export function FindBox({ page, pick, onFound, onDone }: FindProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [isMissing, setMissing] = useState(false);
  useKeys({
    f: () => {
      input.current?.focus();
      input.current?.select();
    },
  });
  function find(from: Pick | undefined, by: 1 | -1) {
    const sought = input.current?.value.trim().toLowerCase() ?? '';
    // A value of embedded data is found by its key too.
    const matches = ({ textContent, dataset, parentElement }: HTMLElement) =>
      [dataset.alt ?? textContent, parentElement?.dataset.name].some((text) => text?.toLowerCase().includes(sought));
    const found = page && sought ? step(page, from, by, matches) : undefined;
    setMissing(Boolean(sought) && !found);
    onFound(found);
  }
  return (
    <span class="find">
      <input
        ref={input}
        aria-label="Find in the page"
        placeholder="Find"
        aria-invalid={isMissing}
        onInput={() => find(undefined, 1)}
        onKeyDown={(event) => {
          if (event.key === 'ArrowDown' || event.key === 'ArrowUp') find(pick, event.key === 'ArrowDown' ? 1 : -1);
          else if (event.key === 'Enter' || event.key === 'Escape') onDone();
          else return;
          event.preventDefault();
        }}
      />
      <kbd>f</kbd>
    </span>
  );
}
