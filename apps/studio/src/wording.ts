import type { Shop, Site, TableSummary } from '@ternary/server/types';

export const ORIGINS: Readonly<Record<TableSummary['origin'], string>> = {
  learnt: 'Learnt from the pages',
  taught: 'Taught by example',
  given: 'Given as a wrapper',
  repaired: 'Repaired',
  edited: 'Columns edited',
};

export const figure = (value: number): string => value.toLocaleString('en');

export const count = (value: number, noun: string, plural: string = `${noun}s`): string =>
  `${figure(value)} ${value === 1 ? noun : plural}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const moment = (iso: string): string =>
  new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function ago(iso: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(iso)) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${count(minutes, 'minute')} ago`;
  return minutes < 24 * 60 ? `${count(Math.floor(minutes / 60), 'hour')} ago` : moment(iso);
}

/** After a failure, those of the last good run. */
export function sizeOf({ state, pages, tables, readAt, startedAt }: Site): string {
  const inTables = tables.reduce((sum, table) => sum + table.pages, 0);
  const size = `${count(tables.length, 'table')} · ${count(Math.max(pages, inTables), 'page')}`;
  return state === 'failed' && !readAt ? size : `${size} · read ${ago(readAt ?? startedAt)}`;
}

export const isWebAddress = (text: string): boolean => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);

/** As an operation is told a table. A site's id could be taken for a part of another's address. */
export const tableName = ({ address, table }: Pick<Shop, 'address' | 'table'>): string => `${address}#${table}`;

/** A URL without its scheme, or the end of a path. A site that was given as a list goes by its first address. */
export function siteName(address: string): string {
  const [first, ...others] = address.split(/ (?=https?:\/\/)/i);
  if (others.length > 0) return `${siteName(first)} and ${figure(others.length)} more`;
  if (/^https?:/i.test(address)) return address.replace(/https?:\/\/(www\.)?/gi, '').replace(/\/$/, '');
  return address.split(/[\\/]/).filter(Boolean).slice(-2).join('/') || address;
}

/** The part of a page's address that tells it from the others of its site. */
export function pageName(source: string | null): string {
  if (!source) return 'page';
  if (!isWebAddress(source)) return source.split(/[\\/]/).at(-1) || source;
  const { pathname, search } = new URL(source);
  return (pathname.split('/').findLast(Boolean) ?? '/') + search;
}
