import type { Records } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { useAction } from '../api/use-action.js';
import { useResource } from '../api/use-resource.js';
import { textsOf, valueAt } from '../fields.js';
import { offsetOf, type Query, withQuery } from '../paths.js';
import { Choice } from '../ui/choice.js';
import { Icon } from '../ui/icon.js';
import { Menu } from '../ui/menu.js';
import { Pager } from '../ui/pager.js';
import { Banner, Empty, Failure, Loaded } from '../ui/states.js';
import { figure } from '../wording.js';
import { ColumnsDialog } from './columns-dialog.js';
import { Grid } from './grid.js';
import { changeFields, type OpenTable } from './open-table.js';
import { columnsOf, type GridColumn, mainList, rowsOf } from './rows.js';

const PAGES_AT_ONCE = 50;
/** Fewer where each page gives many rows. */
const LIST_PAGES_AT_ONCE = 10;
/** No field's name has a full stop. */
const BY_PAGE = '.';

export function RecordsView({ open }: { open: OpenTable }): VNode {
  const { table, path } = open;
  const { query, route } = useLocation();
  const [editing, setEditing] = useState<{ renaming?: string }>();
  const dropping = useAction();
  const lists = table.fields.filter(({ type }) => type === 'records').map(({ name }) => name);
  const list = query.rows ? lists.find((name) => name === query.rows) : mainList(table.fields);
  const limit = list ? LIST_PAGES_AT_ONCE : PAGES_AT_ONCE;
  const status = query.status === 'drifted' || query.status === 'stale' ? query.status : '';
  const records = useResource<Records>(withQuery(`${path}/records`, { limit, offset: offsetOf(query.offset), status }));
  const show = (change: Query) => route(withQuery(path, { ...query, offset: 0, ...change }));
  const sampleOf = (field: string) => records.value?.records.flatMap(({ data }) => textsOf(valueAt(data, field)))[0];
  const drop = (field: string) =>
    dropping.run(async () => {
      await changeFields(open, { drop: [field] });
      open.onChanged(`Dropped ${field}. Versions can bring it back.`);
    });

  const heading = ({ path: field, label }: GridColumn) => (
    <Menu class="column-heading" label={label}>
      <button type="button" onClick={() => setEditing({ renaming: field })}>
        Rename…
      </button>
      <a href={withQuery(`${path}/rules`, { field })}>See its rules</a>
      <hr />
      <button type="button" class="danger" disabled={dropping.isBusy} onClick={() => drop(field)}>
        Drop the column
      </button>
    </Menu>
  );

  return (
    <>
      <div class="toolbar">
        <Choice
          label="Pages shown"
          value={status}
          options={[
            ['', 'All'],
            ['drifted', `Drifted ${figure(table.drifted)}`],
            ...(table.kept > 0 ? [['stale', `Kept ${figure(table.kept)}`] as const] : []),
          ]}
          onChange={(value) => show({ status: value })}
        />
        {lists.length > 0 && (
          <select
            aria-label="Rows"
            value={list ?? BY_PAGE}
            onChange={(event) => show({ rows: event.currentTarget.value })}
          >
            <option value={BY_PAGE}>A row for each page</option>
            {lists.map((name) => (
              <option key={name} value={name}>
                A row for each of {name}
              </option>
            ))}
          </select>
        )}
        <button type="button" class="button" onClick={() => setEditing({})}>
          <Icon name="columns" /> Columns
        </button>
        {(dropping.isBusy || (records.isLoading && records.value)) && <span class="spinner" />}
        <span class="grow" />
        {records.value && records.value.total > 0 && (
          <Pager noun="Pages" offset={records.value.offset} limit={limit} total={records.value.total} />
        )}
      </div>
      <Failure error={dropping.error} />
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
      <Loaded from={records}>
        {({ records: shown, offset }) => {
          const columns = columnsOf(table.fields, list);
          if (shown.length > 0) {
            return <Grid key={offset} path={path} columns={columns} rows={rowsOf(shown, list)} heading={heading} />;
          }
          return status === 'drifted' ? (
            <Empty
              icon="check"
              title="No page has drifted"
              text="Every page fits the template, with no value in doubt."
            />
          ) : (
            <Empty icon="table" title="No records here" text="The latest run has no more pages of this kind." />
          );
        }}
      </Loaded>
      {editing && <ColumnsDialog open={open} sampleOf={sampleOf} {...editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
