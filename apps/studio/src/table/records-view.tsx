import type { Column, Row, Rows } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { call } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { useResource } from '../api/use-resource.js';
import { HistoryDialog } from '../changes/history-dialog.js';
import { isWithin, textsOf, valueAt } from '../fields.js';
import { withQuery } from '../paths.js';
import { Icon, type IconName } from '../ui/icon.js';
import { Pager } from '../ui/pager.js';
import { Empty, Failure, Loaded } from '../ui/states.js';
import { useQuery } from '../ui/use-query.js';
import { WordFilter } from '../ui/word-filter.js';
import { ArrangeDialog } from './arrange-dialog.js';
import { ColumnMenu } from './column-menu.js';
import { ColumnsDialog } from './columns-dialog.js';
import type { Shown } from './download-menu.js';
import { FilterDialog } from './filter-dialog.js';
import { Grid } from './grid.js';
import { imageOrigins } from './images.js';
import { ImagesButton } from './images-button.js';
import { changeFields, mainList, type OpenTable } from './open-table.js';
import { RowChips, RowChoices, rowQueryOf, UNFILTERED, UNSORTED } from './row-choices.js';
import { TableNews } from './table-news.js';
import { useArrangement } from './use-arrangement.js';

const ROWS_AT_ONCE = 100;

type Asking = { filter?: Column; columns?: { renaming?: string }; arrange?: true; history?: Row };

function sampleIn({ rows, columns }: Rows, path: string): string | undefined {
  const at = columns.findIndex(({ field }) => isWithin(path, field));
  const inner = path.slice(columns[at]?.field.length + 1);
  return at < 0 ? undefined : rows.flatMap(({ cells }) => textsOf(inner ? valueAt(cells[at], inner) : cells[at]))[0];
}

/** `onShown` hears what a download of the rows on screen would be. */
export function RecordsView({ open: given, onShown }: { open: OpenTable; onShown: (shown: Shown) => void }): VNode {
  const { site, table, path } = given;
  const query = useQuery();
  const [asking, ask] = useState<Asking>({});
  const dropping = useAction();
  const chosen = rowQueryOf(query, table);
  const resource = useResource<Rows>(
    withQuery(`${path}/rows`, { ...chosen, limit: ROWS_AT_ONCE, offset: query.offset }),
  );
  const rows = resource.value;
  const arrangement = useArrangement(`${site.address}#${table.name} ${rows?.list}`, rows?.columns ?? []);
  const { shown, all } = arrangement;
  const names = shown.map(({ name }) => name);
  const download = { query: { ...chosen, columns: arrangement.isChanged && names }, total: rows?.total, names };
  useLayoutEffect(() => onShown(download), [JSON.stringify(download)]);

  // A filter or an order may name a column that an edit has taken away.
  const open: OpenTable = {
    ...given,
    onChanged(...news) {
      query.set({ where: [], ...UNSORTED }, true);
      given.onChanged(...news);
    },
  };
  const drop = ({ field }: Column) =>
    dropping.run(async () => {
      await changeFields(open, { drop: [field] });
      open.onChanged(`Dropped ${field}. Versions can bring it back.`);
    });
  async function addFilter(filter: string) {
    // No page is unmatched and in a table, so this tries the filter without going through the rows.
    await call(withQuery(`${path}/rows`, { rows: chosen.rows, where: filter, status: 'unmatched' }));
    query.set({ where: [...new Set([...chosen.where, filter])] });
  }
  const onClose = () => ask({});
  const tool = (icon: IconName, label: string, question: Asking) => (
    <button type="button" class="button" disabled={shown.length === 0} onClick={() => ask(question)}>
      <Icon name={icon} /> <span class="roomy-text">{label}</span>
    </button>
  );
  const heading = (column: Column) => (
    <ColumnMenu
      {...{ path, column, arrangement }}
      onFilter={() => ask({ filter: column })}
      onRename={() => ask({ columns: { renaming: column.field } })}
      onDrop={() => dropping.isBusy || drop(column)}
    />
  );
  // A history is of the table's own rows, and a page's row stands for the lists in it.
  const hasHistory = site.run > 1 && [undefined, rows?.list].includes(mainList(table.fields));
  const showAll = (
    <button type="button" class="button" onClick={() => query.set({ ...UNFILTERED, ...(resource.error && UNSORTED) })}>
      Show all rows
    </button>
  );

  return (
    <>
      <div class="toolbar">
        <WordFilter label="Find rows" />
        {tool('filter', 'Filter', { filter: shown[0] })}
        {tool('eye', all.length > shown.length ? `Arrange (${all.length - shown.length} hidden)` : 'Arrange', {
          arrange: true,
        })}
        {tool('columns', 'Columns', { columns: {} })}
        {rows && <ImagesButton origins={imageOrigins(rows, shown)} />}
        <RowChoices table={table} />
        {(dropping.isBusy || (resource.isLoading && rows)) && <span class="spinner" />}
        <span class="grow" />
        {rows && rows.rows.length > 0 && (
          <Pager noun="Rows" offset={rows.offset} limit={ROWS_AT_ONCE} total={rows.total} />
        )}
      </div>
      <RowChips rows={rows} />
      <Failure error={dropping.error} />
      <TableNews open={open} />
      {resource.error?.status === 400 ? (
        <Empty icon="filter" title="These rows cannot be chosen" text={resource.error.message}>
          {showAll}
        </Empty>
      ) : (
        <Loaded from={resource}>
          {(rows) =>
            rows.rows.length === 0 ? (
              <Empty icon="table" title={rows.total > 0 ? 'The rows end before here' : 'No row is like that'}>
                {showAll}
              </Empty>
            ) : (
              <Grid
                {...{ path, rows, heading }}
                columns={shown}
                sorting={{ name: query.get('sort'), order: chosen.descending ? 'descending' : 'ascending' }}
                onHistory={hasHistory ? (history) => ask({ history }) : undefined}
              />
            )
          }
        </Loaded>
      )}
      {asking.filter && <FilterDialog columns={all} first={asking.filter} onAdd={addFilter} onClose={onClose} />}
      {asking.arrange && <ArrangeDialog arrangement={arrangement} onClose={onClose} />}
      {asking.columns && rows && (
        <ColumnsDialog open={open} sampleOf={(field) => sampleIn(rows, field)} {...asking.columns} onClose={onClose} />
      )}
      {asking.history && rows && (
        <HistoryDialog
          of={{
            table: path,
            source: asking.history.source ?? '',
            data: Object.fromEntries(rows.columns.map(({ name }, at) => [name, asking.history?.cells[at] ?? null])),
          }}
          onClose={onClose}
        />
      )}
    </>
  );
}
