import type { ComponentChildren, VNode } from 'preact';
import { doubtOf, textsOf } from '../fields.js';
import { pagePath, withQuery } from '../paths.js';
import { Icon } from '../ui/icon.js';
import { ValueText } from '../ui/value-text.js';
import { moment, pageName } from '../wording.js';
import { cellOf, type GridColumn, type Row } from './rows.js';

/** A text of up to this many characters is kept on one line; a longer one gets two. */
const SHORT_TEXT = 32;
const LONG_TEXT = 70;
const MAX_TOOLTIP = 600;

interface GridProps {
  readonly path: string;
  readonly columns: readonly GridColumn[];
  readonly rows: readonly Row[];
  readonly heading?: (column: GridColumn) => ComponentChildren;
}

function Cell({ row, column }: { row: Row; column: GridColumn }): VNode {
  const value = cellOf(row, column);
  const doubt = doubtOf(row.record, column.path);
  const text = textsOf(value).join(' · ');
  const size = text.length > LONG_TEXT ? 'long' : text.length > SHORT_TEXT ? 'medium' : 'short';
  return (
    <td class={doubt ? 'doubted' : ''} title={doubt || (size === 'short' ? undefined : text.slice(0, MAX_TOOLTIP))}>
      <div class={`cell ${size}`}>
        {doubt && (
          <span class="doubt-mark" role="img" aria-label={`In doubt: ${doubt}`}>
            ?
          </span>
        )}
        <ValueText value={value} />
      </div>
    </td>
  );
}

export function Grid({ path, columns, rows, heading }: GridProps): VNode {
  return (
    <div class="scroller">
      <table class="grid">
        <thead>
          <tr>
            <th scope="col">Page</th>
            {columns.map((column) => (
              <th key={column.path} scope="col" class={heading ? 'with-menu' : ''}>
                {heading?.(column) ?? column.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const { page, source, status, lastSeen } = row.record;
            return (
              <tr key={`${page}.${row.nth}`} class={row.nth > 0 ? 'continued' : ''}>
                <th scope="row">
                  <a
                    class={status === 'ok' ? 'row' : 'row drifted'}
                    href={withQuery(pagePath(path, page), { item: row.nth })}
                    title={status === 'ok' ? `${source}` : `${source} (${status})`}
                  >
                    <Icon name={status === 'ok' ? 'page' : 'warning'} />
                    <span class="line">{pageName(source)}</span>
                  </a>
                  {lastSeen && <span class="line quiet">Last seen {moment(lastSeen)}</span>}
                </th>
                {columns.map((column) => (
                  <Cell key={column.path} row={row} column={column} />
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
