// On a site's page: the start of what changed between its last two scrapes.
import type { Diff, Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useResource } from '../api/use-resource.js';
import { sitePath } from '../paths.js';
import { figure } from '../wording.js';
import { ChangeList } from './change-list.js';

const CHANGES_SHOWN = 3;

export function LatestChanges({ site }: { site: Site }): VNode | null {
  const path = sitePath(site.id);
  const diff = useResource<Diff>(site.run > 1 ? `${path}/diff?limit=${CHANGES_SHOWN}` : null).value;
  if (!diff) return null;
  const { added, removed, changed } = diff.counts;
  return (
    <section class="stack">
      <header class="row wraps">
        <h2>Since the scrape before</h2>
        <p class="quiet grow title">
          {diff.total > 0
            ? `${figure(added)} added, ${figure(removed)} removed, ${figure(changed)} changed`
            : 'No row has changed'}
        </p>
        <a href={`${path}/changes`}>See all changes</a>
      </header>
      {diff.total > 0 && <ChangeList site={site.id} diff={diff} />}
    </section>
  );
}
