import type { Rows, TableSummary } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useResource } from '../api/use-resource.js';
import { tablePath } from '../paths.js';
import { Grid } from '../table/grid.js';
import { Icon } from '../ui/icon.js';
import { Failure, Waiting } from '../ui/states.js';
import { count } from '../wording.js';
import { TableState } from './site-state.js';

const ROWS_SHOWN = 4;
const COLUMNS_SHOWN = 6;

function sizeOf({ list, total, columns }: Rows, pages: number): string {
  const rows = list === null ? count(total, 'row') : `${count(total, 'row')} from ${count(pages, 'page')}`;
  return `${rows} · ${count(columns.length, 'column')}`;
}

/** A table's first rows and columns. */
export function TableCard({ site, summary }: { site: number; summary: TableSummary }): VNode {
  const path = tablePath(site, summary.name);
  const { value: rows, error, isLoading } = useResource<Rows>(`${path}/rows?limit=${ROWS_SHOWN}`);
  return (
    <section class="card table-card">
      <header class="row wraps">
        <Icon name="table" />
        <h2>
          <a href={path}>{summary.name}</a>
        </h2>
        <span class="quiet grow">{rows && sizeOf(rows, summary.pages)}</span>
        <TableState tables={[summary]} />
        <a class="button" href={path} aria-label={`Open ${summary.name}`}>
          Open <Icon name="arrow" />
        </a>
      </header>
      <Failure error={error} />
      {isLoading && <Waiting />}
      {rows && <Grid path={path} rows={rows} columns={rows.columns.slice(0, COLUMNS_SHOWN)} />}
    </section>
  );
}
