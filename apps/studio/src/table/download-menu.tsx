import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Query, withQuery } from '../paths.js';
import { Icon } from '../ui/icon.js';
import { Menu } from '../ui/menu.js';
import { count } from '../wording.js';

export type Format = 'csv' | 'xlsx' | 'parquet' | 'json' | 'jsonl';

export const FORMATS: readonly (readonly [Format, string])[] = [
  ['csv', 'CSV'],
  ['xlsx', 'Excel'],
  ['parquet', 'Parquet'],
  ['json', 'JSON'],
  ['jsonl', 'JSON Lines'],
];
/** The columns that a file has besides the table's. */
const RESERVED = ['source', 'status', 'in_doubt'];

/** The rows and columns that are on screen. */
export interface Shown {
  readonly query: Query;
  readonly total: number | undefined;
  readonly names: readonly string[];
}

interface DownloadProps {
  /** Of a site or a table. */
  readonly path: string;
  readonly label?: string;
  readonly formats?: readonly Format[];
  /** Default: all that it has. */
  readonly shown?: Shown;
}

export function DownloadMenu({ path, label = 'Download', formats, shown }: DownloadProps): VNode {
  const [typed, setTyped] = useState(false);
  const text = (
    <span key="text" class="roomy-text">
      {label}
    </span>
  );
  return (
    <Menu class="button primary" label={[<Icon key="icon" name="download" />, text]}>
      {shown?.total !== undefined && (
        <p class="note">
          {count(shown.total, 'row')} and {count(shown.names.length, 'column')}, as on screen.
          {shown.names
            .filter((name) => RESERVED.includes(name))
            .map((name) => ` A sheet has a “${name}” of its own, so yours is called “page.${name}” there.`)}
        </p>
      )}
      {FORMATS.filter(([format]) => formats?.includes(format) ?? true).map(([format, name]) => (
        <a key={format} href={withQuery(`/api${path}/export`, { format, typed, ...shown?.query })} download="">
          {name} <small>.{format}</small>
        </a>
      ))}
      <hr />
      <label class="check">
        <input type="checkbox" checked={typed} onChange={() => setTyped(!typed)} /> Typed numbers, money and dates
      </label>
    </Menu>
  );
}
