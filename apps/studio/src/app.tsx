import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { LocationProvider, Route, Router } from 'preact-iso/router';
import { onUnauthorized } from './api/client.js';
import { ChangesView } from './changes/changes-view.js';
import { CompareView } from './compare/compare-view.js';
import { OpenHit } from './search/open-hit.js';
import { SearchView } from './search/search-view.js';
import { Screen } from './shell/screen.js';
import { TokenForm } from './shell/token-form.js';
import { Home } from './sites/home.js';
import { JobView } from './sites/job-view.js';
import { SiteView } from './sites/site-view.js';
import { TableFrame } from './table/table-frame.js';
import { Empty } from './ui/states.js';
import { WatchView } from './watches/watch-view.js';
import { WatchesView } from './watches/watches-view.js';

function NotFound(): VNode {
  return (
    <Screen title="Not found">
      <Empty icon="search" title="There is nothing at this address">
        <a class="button" href="/">
          Go to your sites
        </a>
      </Empty>
    </Screen>
  );
}

export function App(): VNode {
  const [isLocked, setLocked] = useState(false);
  const [crash] = useErrorBoundary();
  useEffect(() => onUnauthorized(() => setLocked(true)), []);
  if (crash) {
    return (
      <Empty icon="warning" title="The studio could not show this" text={String(crash)}>
        <a class="button" href="/">
          Go to your sites
        </a>
      </Empty>
    );
  }
  if (isLocked) return <TokenForm onAccepted={() => setLocked(false)} />;
  return (
    <LocationProvider scope={/^\/(?!api\/|openapi\.json)/}>
      <Router>
        <Route path="/" component={Home} />
        <Route path="/compare" component={CompareView} />
        <Route path="/watches" component={WatchesView} />
        <Route path="/watches/:id" component={WatchView} />
        <Route path="/jobs/:id" component={JobView} />
        <Route path="/sites/:site" component={SiteView} />
        <Route path="/sites/:site/changes" component={ChangesView} />
        <Route path="/sites/:site/tables/:table/:tab?/:page?" component={TableFrame} />
        <Route path="/search" component={SearchView} />
        <Route path="/open" component={OpenHit} />
        <Route default component={NotFound} />
      </Router>
    </LocationProvider>
  );
}
