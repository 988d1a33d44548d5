import type { Data, RowHistory } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useResource } from '../api/use-resource.js';
import { Dialog } from '../ui/dialog.js';
import { OutsideLink } from '../ui/outside-link.js';
import { Failure, Waiting } from '../ui/states.js';
import { moment, pageName, siteName } from '../wording.js';
import { ChangeBadge, Differences } from './differences.js';
import { HistoryChart, pointsOf } from './history-chart.js';

/** A row's lasting id; or a row as the table at this path showed it. */
export type Traced = number | { readonly table: string; readonly source: string; readonly data: Data };

/** Longer ones are not kept whole in a history, and so could tell no row. */
const MAX_TEXT_LENGTH = 400;

function textsByColumn(data: Data, prefix = ''): [string, string][] {
  return Object.entries(data).flatMap(([name, value]): [string, string][] => {
    if (typeof value === 'string') return value.length > MAX_TEXT_LENGTH ? [] : [[prefix + name, value]];
    return value && !Array.isArray(value) ? textsByColumn(value, `${prefix}${name}.`) : [];
  });
}

function History({ history }: { history: RowHistory }): VNode {
  const { versions, price, url, site, seenAt } = history;
  const fields = [...new Set(versions.flatMap(({ typed }) => Object.keys(typed)))].filter((field) =>
    pointsOf(history, field).some(({ amount }) => amount !== undefined),
  );
  const moving = fields.filter((field) => versions.some((version) => version.fields.includes(field)));
  const [field, setField] = useState(
    [moving, fields].flatMap((some) => [some.find((each) => each === price), ...some]).find(Boolean),
  );
  // A version with no news is our own doing, such as a newly taught field.
  const news = versions
    .map((version, nth) => ({ ...version, nth }))
    .filter(({ change, fields }) => change !== 'changed' || fields.length > 0);
  return (
    <div class="stack">
      <div class="row wraps">
        <p class="quiet grow line">
          {siteName(site)} · <OutsideLink to={url}>{pageName(url)}</OutsideLink>
        </p>
        {fields.length > 1 && (
          <select
            aria-label="Field in the chart"
            value={field}
            onChange={({ currentTarget }) => setField(currentTarget.value)}
          >
            {fields.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
      </div>
      {field !== undefined && <HistoryChart field={field} points={pointsOf(history, field)} until={seenAt} />}
      <ol class="card listing">
        {news.reverse().map(({ at, run, change, fields, data, nth }) => (
          <li key={nth} class="row-change">
            <div class="row">
              <ChangeBadge kind={change} label={nth === 0 ? 'first seen' : change} />
              <span class="grow">{moment(at)}</span>
              <small>Scrape {run}</small>
            </div>
            <Differences
              of={fields.map((name) => ({ field: name, before: versions[nth - 1].data[name], after: data[name] }))}
            />
          </li>
        ))}
      </ol>
      {news.length === 1 && <p class="quiet">It has not changed since. It was last seen on {moment(seenAt)}.</p>}
    </div>
  );
}

export function HistoryDialog({ of, onClose }: { of: Traced; onClose: () => void }): VNode {
  const isId = typeof of === 'number';
  const { value, error } = useResource<RowHistory>(
    isId ? `/history?row=${of}` : `${of.table}/history`,
    isId ? undefined : { source: of.source, values: Object.fromEntries(textsByColumn(of.data)) },
  );
  return (
    <Dialog title={value?.name ? `History of ${value.name}` : 'History'} onClose={onClose}>
      {value ? <History history={value} /> : error ? <Failure error={error} /> : <Waiting />}
    </Dialog>
  );
}
