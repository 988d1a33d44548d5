import type { Records } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso/router';
import { useResource } from '../api/use-resource.js';
import { offsetOf, pagePath, withQuery } from '../paths.js';
import { Icon } from '../ui/icon.js';
import { Pager } from '../ui/pager.js';
import { Empty, Loaded } from '../ui/states.js';

const LIMIT = 50;

export function UnmatchedView({ path }: { path: string }): VNode {
  const offset = offsetOf(useLocation().query.offset);
  const unmatched = useResource<Records>(withQuery(`${path}/records`, { limit: LIMIT, offset }));
  return (
    <Loaded from={unmatched}>
      {({ records, total }) =>
        total === 0 ? (
          <Empty icon="check" title="Every page is in a table" />
        ) : (
          <div class="sheet">
            <header class="row wraps">
              <div class="grow title">
                <h1>Unmatched pages</h1>
                <p class="quiet">They fit no table. They are stored, and a search finds them.</p>
              </div>
              <Pager noun="Pages" offset={offset} limit={LIMIT} total={total} />
            </header>
            <ul class="card listing">
              {records.map(({ page, source, warnings }) => (
                <li key={page}>
                  <a class="row" href={pagePath(path, page)}>
                    <Icon name="page" />
                    <span class="grow">
                      <strong class="line">{source}</strong>
                      <span class="quiet">{warnings.map(({ message }) => message).join(' ')}</span>
                    </span>
                    <Icon name="right" />
                  </a>
                </li>
              ))}
            </ul>
          </div>
        )
      }
    </Loaded>
  );
}
