// What someone who reads a table's rows must know about them.
import type { VNode } from 'preact';
import { PartialNews } from '../sites/site-news.js';
import { Banner } from '../ui/states.js';
import type { OpenTable } from './open-table.js';

export function TableNews({ open: { site, table, path } }: { open: OpenTable }): VNode {
  return (
    <>
      {table.isPartial && <PartialNews site={site} table={table.name} />}
      {table.needsRepair && (
        <Banner tone="doubt">
          <p class="grow">The site seems to have been redesigned. A “?” marks each value in doubt.</p>
          <a href={`${path}/repair`}>Review a repair</a>
        </Banner>
      )}
      {table.shifts.map(({ field, message }) => (
        <Banner key={field} tone="doubt">
          <p class="grow">
            <strong>{field}</strong> has shifted. {message}
          </p>
        </Banner>
      ))}
    </>
  );
}
