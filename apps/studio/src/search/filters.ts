// The search in the studio's address, and what narrows or orders it.
import type { Search } from '@ternary/server/types';
import { type Query, withQuery } from '../paths.js';

export type Asked = Readonly<Record<string, string | undefined>>;

export interface Active {
  readonly label: string;
  /** The address of the same search without it. */
  readonly without: string;
}

/** From the first page. A query that has lost its last term lists everything, and does not go back to the start. */
export function changed(asked: Asked, change: Query): string {
  const query = { ...asked, offset: 0, ...change };
  return withQuery('/search', { ...query, ...('q' in change && !change.q && { q: '*' }) });
}

export function withFilter(asked: Asked, filter: string): string {
  return changed(asked, { q: asked.q === '*' ? filter : `${asked.q} ${filter}` });
}

/** Those in the query, labelled as it has them. */
export function filtersIn(asked: Asked, spans: Search['filters'] = []): Active[] {
  const { q = '' } = asked;
  return spans.map(([start, end]) => ({
    label: q.slice(start, end),
    without: changed(asked, { q: `${q.slice(0, start).trimEnd()} ${q.slice(end).trimStart()}`.trim() }),
  }));
}

export const orderName = (sort: string): string =>
  sort.startsWith('-') ? `${sort.slice(1)}, highest first` : `${sort}, lowest first`;

/** Those that the address has beside the query, where the box does not show them. */
export function settingsIn(asked: Asked): Active[] {
  const { site, table, sort, ranking } = asked;
  const labels = {
    site: site && `Site ${site}`,
    table: table && `Table ${table}`,
    sort: sort && `By ${orderName(sort)}`,
    ranking: ranking === 'paper' && 'By link rank',
  };
  return Object.entries(labels).flatMap(([key, label]) =>
    label ? [{ label, without: changed(asked, { [key]: '' }) }] : [],
  );
}
