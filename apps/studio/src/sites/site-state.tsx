import type { Site, TableSummary } from '@ternary/server/types';
import type { VNode } from 'preact';
import { figure } from '../wording.js';

export function TableState({ tables }: { tables: readonly TableSummary[] }): VNode {
  const drifted = tables.reduce((sum, table) => sum + table.drifted, 0);
  const kept = tables.reduce((sum, table) => sum + table.kept, 0);
  if (tables.some((table) => table.needsRepair)) return <span class="badge bad">Needs repair</span>;
  if (kept > 0) return <span class="badge doubt">{figure(kept)} old</span>;
  if (tables.some(({ shifts }) => shifts.length > 0)) return <span class="badge doubt">Shifted</span>;
  if (drifted > 0) return <span class="badge doubt">{figure(drifted)} drifted</span>;
  if (tables.some(({ isPartial }) => isPartial)) return <span class="badge doubt">Partial</span>;
  return <span class="badge good">Healthy</span>;
}

export function SiteState({ site: { state, tables } }: { site: Site }): VNode {
  if (state === 'running') return <span class="badge busy">Running</span>;
  if (state === 'failed') return <span class="badge bad">Failed</span>;
  if (state === 'interrupted') return <span class="badge doubt">Stopped</span>;
  return tables.length > 0 ? <TableState tables={tables} /> : <span class="badge">No tables</span>;
}
