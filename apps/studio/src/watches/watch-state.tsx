import type { Watch } from '@ternary/server/types';
import type { VNode } from 'preact';

/** Whether its state is about to change by itself. */
export const isAtWork = ({ isRunning, isPaused, dueAt, to }: Watch): boolean =>
  isRunning ||
  (!isPaused && Date.parse(dueAt) <= Date.now()) ||
  to.some(({ waiting, failure }) => waiting > 0 && !failure);

export function WatchState({ watch: { isRunning, isPaused, sites, to } }: { watch: Watch }): VNode {
  if (isRunning) return <span class="badge busy">Running</span>;
  if (isPaused) return <span class="badge">Paused</span>;
  if (sites.some(({ health, address }) => health === 'failing' || !address))
    return <span class="badge bad">A site fails</span>;
  if (to.some(({ failure }) => failure)) return <span class="badge bad">Cannot send</span>;
  if (sites.some(({ health }) => health === 'drifted')) return <span class="badge doubt">A site has drifted</span>;
  return <span class="badge good">Watching</span>;
}
