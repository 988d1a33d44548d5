import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { withQuery } from '../paths.js';
import { Icon } from '../ui/icon.js';
import { Menu } from '../ui/menu.js';

type Format = 'csv' | 'xlsx' | 'parquet' | 'json' | 'jsonl';

const FORMATS: Readonly<Record<Format, string>> = {
  csv: 'CSV',
  xlsx: 'Excel',
  parquet: 'Parquet',
  json: 'JSON',
  jsonl: 'JSON Lines',
};

interface DownloadProps {
  /** Of a site or a table. */
  readonly path: string;
  readonly label?: string;
  readonly formats?: readonly Format[];
}

export function DownloadMenu({ path, label = 'Download', formats }: DownloadProps): VNode {
  const [typed, setTyped] = useState(false);
  return (
    <Menu class="button primary" label={[<Icon key="icon" name="download" />, label]}>
      {(formats ?? (Object.keys(FORMATS) as Format[])).map((format) => (
        <a key={format} href={withQuery(`/api${path}/export`, { format, typed })} download="">
          {FORMATS[format]} <small>.{format}</small>
        </a>
      ))}
      <hr />
      <label class="check">
        <input type="checkbox" checked={typed} onChange={() => setTyped(!typed)} /> Typed numbers, money and dates
      </label>
    </Menu>
  );
}
