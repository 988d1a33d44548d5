import type { SiteStatus } from '@ternary/pipeline';
import { count, localTime } from '../terminal/messages.js';
import { drawTable } from '../terminal/table.js';
import { drawMisses } from './account.js';

const STATES: Record<SiteStatus['state'], string> = {
  running: 'is under way',
  interrupted: 'was cut off; the same command goes on with it',
  crawled: 'has its pages; scrape goes on with it',
  finished: 'is finished',
  failed: 'failed',
};

export function drawStatus(
  { address, run, state, startedAt, pages, queued, misses, tables }: SiteStatus,
  width: number,
): string[] {
  const rows = tables.map((table) => [
    table.name,
    ...[table.pages, table.changed, table.drifted].map((amount) => amount.toLocaleString('en')),
    `version ${table.version}, ${table.origin}${table.needsRepair ? ', needs --repair' : ''}`,
  ]);
  const grid =
    rows.length > 0
      ? ['', ...drawTable({ columns: ['table', 'pages', 'new or changed', 'drifted', 'wrapper'], rows }, width - 2, 1)]
      : [];
  const isOpen = state === 'running' || state === 'interrupted';
  const rest = `, ${queued.toLocaleString('en')} ${isOpen ? 'still to fetch' : 'more found and not fetched'}`;
  return [
    address,
    `  Run ${run} of ${localTime(startedAt)} ${STATES[state]}.`,
    `  ${count(pages, 'page')} read${queued > 0 ? rest : ''}`,
    ...drawMisses(misses, ['unreadable', 'skipped', 'failed'], width),
    ...grid.map((line) => line && `  ${line}`),
  ];
}
