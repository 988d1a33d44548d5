import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon } from './icon.js';
import { useQuery } from './use-query.js';

/** About the pause between two words. */
const TYPING_MS = 250;

/** Keeps what is typed in the address's `q`. */
export function WordFilter({ label }: { label: string }): VNode {
  const query = useQuery();
  const [typed, setTyped] = useState<string>();
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  function type(text: string) {
    setTyped(text);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      query.set({ q: text }, true);
      setTyped(undefined);
    }, TYPING_MS);
  }
  return (
    <label class="word-filter">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={typed ?? query.get('q')}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
    </label>
  );
}
