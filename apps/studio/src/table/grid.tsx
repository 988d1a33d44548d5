import type { Column, Row, Rows } from '@ternary/server/types';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { textsOf, type Value } from '../fields.js';
import { pagePath, withQuery } from '../paths.js';
import { Icon, IconButton } from '../ui/icon.js';
import { OutsideLink } from '../ui/outside-link.js';
import { ValueText } from '../ui/value-text.js';
import { moment, pageName } from '../wording.js';
import { imagesToShow } from './images.js';

/** A text of up to this many characters is kept on one line; a longer one gets two. */
const SHORT_TEXT = 32;
const LONG_TEXT = 70;
const MAX_TOOLTIP = 600;
const MAX_IMAGES = 4;

interface GridProps {
  readonly path: string;
  readonly rows: Rows;
  /** Those of the rows' columns that are shown, in their order. */
  readonly columns: readonly Column[];
  readonly heading?: (column: Column) => ComponentChildren;
  readonly sorting?: { readonly name: string; readonly order: 'ascending' | 'descending' };
  readonly onHistory?: (row: Row) => void;
}

/** One that cannot be loaded stays an address. */
function Thumbnail({ address }: { address: string }): VNode {
  const [isBroken, setBroken] = useState(false);
  return isBroken ? (
    <ValueText value={address} />
  ) : (
    <OutsideLink to={address}>
      <img
        referrerpolicy="no-referrer"
        loading="lazy"
        alt={pageName(address)}
        src={address}
        onError={() => setBroken(true)}
      />
    </OutsideLink>
  );
}

function Images({ addresses }: { addresses: readonly string[] }): VNode {
  return (
    <span class="row thumbnails">
      {addresses.slice(0, MAX_IMAGES).map((address) => (
        <Thumbnail key={address} address={address} />
      ))}
      {addresses.length > MAX_IMAGES && <span class="tally">+{addresses.length - MAX_IMAGES}</span>}
    </span>
  );
}

function Cell({ value, doubt, column }: { value: Value; doubt: string | null; column: Column }): VNode {
  const images = imagesToShow(value, column);
  const text = images.length > 0 ? '' : textsOf(value).join(' · ');
  const size = text.length > LONG_TEXT ? 'long' : text.length > SHORT_TEXT ? 'medium' : 'short';
  return (
    <td class={doubt ? 'doubted' : ''} title={doubt ?? (size === 'short' ? undefined : text.slice(0, MAX_TOOLTIP))}>
      <div class={`cell ${size}`}>
        {doubt && (
          <span class="doubt-mark" role="img" aria-label={`In doubt: ${doubt}`}>
            ?
          </span>
        )}
        {images.length > 0 ? <Images addresses={images} /> : <ValueText value={value} />}
      </div>
    </td>
  );
}

function RowHead({ row, path, onHistory }: Pick<GridProps, 'path' | 'onHistory'> & { row: Row }): VNode {
  const { page, nth, source, status, lastSeen } = row;
  return (
    <th scope="row">
      <div class="row">
        <a
          class={status === 'ok' ? 'row' : 'row drifted'}
          href={withQuery(pagePath(path, page), { item: nth })}
          title={status === 'drifted' ? `${source} (drifted)` : `${source}`}
        >
          <Icon name={status === 'ok' ? 'page' : 'warning'} />
          <span class="line">{pageName(source)}</span>
        </a>
        {onHistory && <IconButton icon="history" label="History of the row" onClick={() => onHistory(row)} />}
      </div>
      {lastSeen && <small class="last-seen">Old: last seen {moment(lastSeen)}</small>}
    </th>
  );
}

export function Grid({ rows: { rows, columns: all, offset }, columns, heading, sorting, ...head }: GridProps): VNode {
  const places = columns.map((column) => all.indexOf(column));
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => scroller.current?.scrollTo({ top: 0 }), [offset, sorting?.name, sorting?.order]);
  return (
    <div ref={scroller} class="scroller">
      <table class="grid">
        <thead>
          <tr>
            <th scope="col">Page</th>
            {columns.map((column) => (
              <th
                key={column.name}
                scope="col"
                class={heading ? 'with-menu' : ''}
                aria-sort={sorting?.name === column.name ? sorting.order : undefined}
              >
                {heading?.(column) ?? column.name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={`${row.page}.${row.nth}`} class={row.lastSeen ? 'old' : ''}>
              <RowHead row={row} {...head} />
              {places.map((at) => (
                <Cell key={all[at].name} value={row.cells[at]} doubt={row.doubts[at]} column={all[at]} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
