import type { SiteView } from '@ternary/pipeline/internal';
import { count, localTime } from '../terminal/messages.js';
import { worded } from '../terminal/option-flags.js';
import { drawTable, wrap } from '../terminal/table.js';
import { drawMisses, drawPartial } from './account.js';
import { flagsOfSpec } from './spec-flags.js';

const STATES: Record<SiteView['state'], string> = {
  running: 'is under way',
  interrupted: 'was cut off; the same command goes on with it',
  crawled: 'has its pages; scrape goes on with it',
  finished: 'is finished',
  failed: 'failed',
};

export function drawStatus(site: SiteView, width: number): string[] {
  const { id, address, spec, run, state, startedAt, failure, readAt, pages, queued, kept, unread, misses, tables } =
    site;
  const flags = flagsOfSpec(spec);
  const indented = (text: string) => wrap(text, width - 2).map((line) => `  ${line}`);
  const rows = tables.map((table) => [
    table.name,
    ...[table.pages, table.changed, table.drifted].map((amount) => amount.toLocaleString('en')),
    `version ${table.version}, ${table.origin}${table.needsRepair ? ', needs --repair' : ''}${table.isPartial ? ', partial' : ''}`,
  ]);
  const grid =
    rows.length > 0
      ? ['', ...drawTable({ columns: ['table', 'pages', 'new or changed', 'drifted', 'wrapper'], rows }, width - 2, 1)]
      : [];
  const isOpen = state === 'running' || state === 'interrupted';
  const rest = `, ${queued.toLocaleString('en')} ${isOpen ? 'still to fetch' : 'more found and not fetched'}`;
  return [
    address,
    `  Site ${id}${flags.length > 0 ? `, scraped with ${flags.join(' ')}` : ''}`,
    `  Run ${run} of ${localTime(startedAt)} ${STATES[state]}.`,
    ...(failure ? indented(worded(failure)) : []),
    ...(state === 'failed' && readAt ? [`  The last good run ended at ${localTime(readAt)}.`] : []),
    `  ${count(pages, 'page')} read${queued > 0 ? rest : ''}`,
    ...drawMisses(misses, ['unreadable', 'skipped', 'failed'], width),
    ...(unread > 0 ? [`  ${count(unread, 'known page')} could not be read`] : []),
    ...(kept > 0 ? [`  The rows of ${count(kept, 'page')} are kept from an earlier run`] : []),
    ...drawPartial(site.partial).flatMap(indented),
    ...grid.map((line) => line && `  ${line}`),
    ...tables.flatMap(({ name, unconfirmed, unplaced, deferred }) => [
      ...(unconfirmed.length > 0 ? indented(`To confirm in ${name}: ${unconfirmed.join(', ')}`) : []),
      ...(unplaced.length > 0 ? indented(`To teach or retire in ${name}: ${unplaced.join(', ')}`) : []),
      ...(deferred.length > 0 ? indented(`To repair or teach in ${name}: ${deferred.join(', ')}`) : []),
    ]),
    ...tables.flatMap(({ name, shifts }) =>
      shifts.flatMap(({ field, message }) => indented(`shifted: ${name}.${field}: ${message}`)),
    ),
  ];
}
