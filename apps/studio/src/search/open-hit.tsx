import type { VNode } from 'preact';
import { useLocation } from 'preact-iso/router';
import { useResource } from '../api/use-resource.js';
import { pagePath, tablePath, withQuery } from '../paths.js';
import { Screen } from '../shell/screen.js';
import { Redirect } from '../ui/redirect.js';
import { Loaded } from '../ui/states.js';

/** Leads from a hit to its stored page, so that a list of hits needs no look-ups. */
export function OpenHit(): VNode {
  const { id } = useLocation().query;
  const found = useResource<{ site: number; page: number; table: string | null }>(withQuery('/pages', { id }));
  return (
    <Screen title="Page">
      <Loaded from={found}>
        {({ site, page, table }) => <Redirect to={pagePath(tablePath(site, table), page)} />}
      </Loaded>
    </Screen>
  );
}
