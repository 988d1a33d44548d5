import { useLayoutEffect, useRef } from 'preact/hooks';
import { flag, reveal } from './highlights.js';
import { narrow, type Pick, pickAt, pickedIn, pickFrom, step, widen } from './picks.js';

interface Picking {
  readonly pick: Pick | undefined;
  readonly onClick: (pick: Pick | undefined, isRepeat?: boolean) => void;
  readonly onMove: (pick: Pick | undefined) => void;
  readonly onEnter: () => void;
}

/** Listens in the frame from outside, since no script runs in it. */
export function usePicking(page: Document | undefined, picking: Picking): void {
  const latest = useRef(picking);
  latest.current = picking;

  useLayoutEffect(() => {
    if (!page) return;
    const picked = picking.pick && pickedIn(picking.pick);
    flag(page, 'picked', picked ? [picked] : []);
    reveal(picked);
  }, [page, picking.pick]);

  useLayoutEffect(() => {
    if (!page) return;
    const leaving = new AbortController();
    const on = <K extends keyof DocumentEventMap>(type: K, listener: (event: DocumentEventMap[K]) => void) =>
      page.addEventListener(type, listener, { signal: leaving.signal });
    on('mouseover', ({ target }) => {
      const token = (target as Element).closest('[data-at]');
      flag(page, 'hovered', token ? [token] : []);
    });
    on('mouseout', () => flag(page, 'hovered', []));
    on('click', (event) => {
      event.preventDefault();
      latest.current.onClick(pickFrom(event.target as Element), event.detail > 1);
    });
    on('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const { pick, onMove, onEnter } = latest.current;
      const start = () => pickAt(page.querySelector<HTMLElement>('[data-field]') ?? undefined);
      const actions: Record<string, (() => void) | undefined> = {
        ArrowDown: () => onMove((!pick && start()) || step(page, pick, 1)),
        ArrowUp: () => onMove((!pick && start()) || step(page, pick, -1)),
        ArrowLeft: () => onMove(pick && (widen(pick) ?? pick)),
        ArrowRight: () => onMove(pick && (narrow(pick) ?? pick)),
        Escape: () => latest.current.onClick(undefined),
        Enter: onEnter,
      };
      const action = actions[event.key];
      action?.();
      // Keys do not leave a frame by themselves, and the studio's shortcuts should work here too.
      if (action || !dispatchEvent(new KeyboardEvent('keydown', { key: event.key, cancelable: true }))) {
        event.preventDefault();
      }
    });
    return () => leaving.abort();
  }, [page]);
}
