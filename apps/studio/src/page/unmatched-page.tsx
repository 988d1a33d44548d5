import type { PageView, Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useResource } from '../api/use-resource.js';
import { sitePath, tablePath } from '../paths.js';
import { Empty, Loaded } from '../ui/states.js';
import { MoveMenu } from './move-menu.js';
import { PageBar } from './page-bar.js';
import { Reader } from './reader.js';

export function UnmatchedPage({ site, page }: { site: Site; page: string }): VNode {
  const resource = useResource<PageView>(`${sitePath(site.id)}/pages/${encodeURIComponent(page)}`);
  return (
    <Loaded from={resource}>
      {(view) => (
        <div class="bench">
          <section class="page-pane">
            <PageBar site={site.id} view={view} />
            <Reader key={view.page} html={view.html} />
          </section>
          <aside class="side-pane">
            <Empty
              icon="absent"
              title="In no table"
              text={`${view.result.warnings.map(({ message }) => message).join(' ')} Put it in one, and you can teach on it there.`}
            >
              <MoveMenu site={site} view={view} />
              <a class="button" href={tablePath(site.id, null)}>
                All unmatched pages
              </a>
            </Empty>
          </aside>
        </div>
      )}
    </Loaded>
  );
}
