// The controls that choose which of a table's rows are shown. They keep their state in the address.
import type { Rows, Table } from '@ternary/server/types';
import type { VNode } from 'preact';
import type { Query } from '../paths.js';
import { Chip } from '../ui/chip.js';
import { Choice } from '../ui/choice.js';
import { type AddressQuery, useQuery } from '../ui/use-query.js';
import { figure } from '../wording.js';
import { filterInWords } from './filter-dialog.js';
import { mainList } from './open-table.js';

/** No field has a full stop for its name. */
const BY_PAGE = '.';

export const UNFILTERED: Query = { q: '', where: [], status: '' };
export const UNSORTED: Query = { sort: '', descending: false };

/** As the rows and their download are asked for. */
export function rowQueryOf({ get, all }: AddressQuery, { fields }: Table): Query & { rows: string; where: string[] } {
  const isList = fields.some(({ name, type }) => type === 'records' && name === get('rows'));
  return {
    rows: isList ? get('rows') : (get('rows') !== BY_PAGE && mainList(fields)) || BY_PAGE,
    status: ['drifted', 'stale'].includes(get('status')) && get('status'),
    ...{ q: get('q'), where: all('where'), sort: get('sort'), descending: Boolean(get('descending')) },
  };
}

export function RowChoices({ table }: { table: Table }): VNode {
  const query = useQuery();
  const { rows, status } = rowQueryOf(query, table);
  const lists = table.fields.filter(({ type }) => type === 'records');
  return (
    <>
      {(table.drifted > 0 || table.kept > 0 || status) && (
        <Choice
          label="Pages shown"
          value={String(status || '')}
          options={[
            ['', 'All'],
            ...(table.drifted > 0 ? [['drifted', `Drifted ${figure(table.drifted)}`] as const] : []),
            ...(table.kept > 0 ? [['stale', `Old ${figure(table.kept)}`] as const] : []),
          ]}
          onChange={(value) => query.set({ status: value })}
        />
      )}
      {lists.length > 0 && (
        <select
          aria-label="Rows"
          value={rows}
          onChange={({ currentTarget }) => query.set({ rows: currentTarget.value, where: [], ...UNSORTED })}
        >
          <option value={BY_PAGE}>A row for each page</option>
          {lists.map(({ name }) => (
            <option key={name} value={name}>
              A row for each of {name}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

/** Each filter that is on, and the order. */
export function RowChips({ rows }: { rows: Rows | undefined }): VNode | null {
  const { get, all, set } = useQuery();
  const where = all('where');
  if (where.length === 0 && !get('sort')) return null;
  return (
    <div class="toolbar filter-chips">
      {where.map((filter) => (
        <Chip
          key={filter}
          text={filterInWords(filter, rows?.columns ?? [])}
          onRemove={() => set({ where: where.filter((other) => other !== filter) })}
        />
      ))}
      {get('sort') && (
        <Chip text={`By ${get('sort')}, ${get('descending') ? 'falling' : 'rising'}`} onRemove={() => set(UNSORTED)} />
      )}
    </div>
  );
}
