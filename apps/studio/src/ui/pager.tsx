import type { VNode } from 'preact';
import { figure } from '../wording.js';
import { IconButton } from './icon.js';
import { useQuery } from './use-query.js';

interface PagerProps {
  readonly noun: string;
  readonly offset: number;
  readonly limit: number;
  readonly total: number;
}

/** Keeps its place in the address's `offset`. */
export function Pager({ noun, offset, limit, total }: PagerProps): VNode {
  const query = useQuery();
  const go = (to: number) => {
    query.set({ offset: Math.max(0, to) });
    scrollTo(0, 0);
  };
  const end = Math.min(total, offset + limit);
  return (
    <nav class="row pager" aria-label="Paging">
      <span class="quiet">
        {noun} {figure(Math.min(offset + 1, end))}–{figure(end)} of {figure(total)}
      </span>
      {(total > limit || offset > 0) && (
        <>
          <IconButton icon="left" label="Previous" disabled={offset === 0} onClick={() => go(offset - limit)} />
          <IconButton icon="right" label="Next" disabled={end >= total} onClick={() => go(end)} />
        </>
      )}
    </nav>
  );
}
