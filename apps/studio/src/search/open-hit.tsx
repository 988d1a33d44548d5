import type { PageView } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso/router';
import { useResource } from '../api/use-resource.js';
import { sitePath, withQuery } from '../paths.js';
import { Screen } from '../shell/screen.js';
import { Loaded } from '../ui/states.js';
import { Reading } from './reading.js';
import { wasFollowed } from './use-place.js';

/** Finds a hit's stored page, so that a list of hits needs no look-ups. */
export function OpenHit(): VNode {
  const { url, query, route } = useLocation();
  const { id, q, near = '' } = query;
  const forms = new URL(url, location.origin).searchParams.getAll('mark').filter((form) => form.trim());
  const found = useResource<{ site: number; page: number }>(withQuery('/pages', { id }));
  const view = useResource<PageView>(found.value ? `${sitePath(found.value.site)}/pages/${found.value.page}` : null);
  const hits = withQuery('/search', { q });
  const crumbs = (
    <a class="crumb" href={hits}>
      {q || 'Search'}
    </a>
  );
  return (
    <Screen title={view.value?.title || 'Page'} crumbs={crumbs} fills>
      <Loaded from={found}>
        {({ site }) => (
          <Loaded from={view}>
            {(page) => (
              <Reading
                key={`${page.page} ${url}`}
                site={site}
                view={page}
                forms={forms}
                near={near}
                onLeave={() => (wasFollowed(url) ? history.back() : route(hits))}
              />
            )}
          </Loaded>
        )}
      </Loaded>
    </Screen>
  );
}
