import type { Records, Table, TableSummary } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useResource } from '../api/use-resource.js';
import { tablePath } from '../paths.js';
import { Grid } from '../table/grid.js';
import { columnsOf, mainList, rowsOf } from '../table/rows.js';
import { Icon } from '../ui/icon.js';
import { Failure, Waiting } from '../ui/states.js';
import { count } from '../wording.js';
import { TableState } from './site-state.js';

const ROWS_SHOWN = 4;
const COLUMNS_SHOWN = 6;

/** A table's first rows and columns. */
export function TableCard({ site, summary }: { site: number; summary: TableSummary }): VNode {
  const path = tablePath(site, summary.name);
  const table = useResource<Table>(path);
  const records = useResource<Records>(`${path}/records?limit=${ROWS_SHOWN}`);
  const fields = table.value?.fields ?? [];
  const list = mainList(fields);
  const columns = columnsOf(fields, list);
  return (
    <section class="card table-card">
      <header class="row wraps">
        <Icon name="table" />
        <h2>
          <a href={path}>{summary.name}</a>
        </h2>
        <span class="quiet grow">
          {count(summary.pages, 'page')}
          {table.value && ` · ${count(columns.length, 'column')}`}
        </span>
        <TableState tables={[summary]} />
        <a class="button" href={path} aria-label={`Open ${summary.name}`}>
          Open <Icon name="arrow" />
        </a>
      </header>
      <Failure error={table.error ?? records.error} />
      {(table.isLoading || records.isLoading) && <Waiting />}
      {table.value && records.value && (
        <Grid
          path={path}
          columns={columns.slice(0, COLUMNS_SHOWN)}
          rows={rowsOf(records.value.records, list).slice(0, ROWS_SHOWN)}
        />
      )}
    </section>
  );
}
