import type { Draft, PageView, Records } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { useResource } from '../api/use-resource.js';
import { pagePath, sitePath, tablePath, withQuery } from '../paths.js';
import type { OpenTable } from '../table/open-table.js';
import { Redirect } from '../ui/redirect.js';
import { Empty, Loaded } from '../ui/states.js';
import { Bench, type Side } from './bench.js';
import { useMarks } from './use-marks.js';

export function StoredPage({ open, page }: { open: OpenTable; page: string }): VNode {
  const { site, table, path } = open;
  const [side, setSide] = useState<Side>('page');
  const address = `${sitePath(site.id)}/pages/${encodeURIComponent(page)}`;
  const resource = useResource<PageView>(withQuery(address, { embedded: side === 'data' }));
  const marks = useMarks(path);
  const shown = resource.value?.page;
  const isTaught = marks.all.length > 0 && shown !== undefined;
  const draft = useResource<Draft>(isTaught ? `${path}/teach` : null, { marks: marks.all, page: shown });
  return (
    <Loaded from={resource}>
      {(view) =>
        view.table === table.name ? (
          <Bench key={view.page} open={open} view={view} marks={marks} draft={draft} side={side} onSide={setSide} />
        ) : (
          <Redirect to={pagePath(tablePath(site.id, view.table), view.page)} />
        )
      }
    </Loaded>
  );
}

export function FirstPage({ open: { path } }: { open: OpenTable }): VNode {
  const { field } = useLocation().query;
  return (
    <Loaded from={useResource<Records>(`${path}/records?limit=1`)}>
      {({ records: [first] }) =>
        first ? (
          <Redirect to={withQuery(pagePath(path, first.page), { field })} />
        ) : (
          <Empty icon="page" title="This table has no pages" />
        )
      }
    </Loaded>
  );
}
