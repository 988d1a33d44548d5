import type { Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useRefresh } from '../api/use-refresh.js';
import { useResource } from '../api/use-resource.js';
import { sitePath } from '../paths.js';
import { Screen } from '../shell/screen.js';
import { ScrapeForm } from '../start/scrape-form.js';
import { Icon, type IconName } from '../ui/icon.js';
import { Loaded } from '../ui/states.js';
import { siteName, sizeOf } from '../wording.js';
import { SiteState } from './site-state.js';

const STEPS: readonly (readonly [IconName, string, string])[] = [
  ['table', 'Get tables', 'Pages of one kind become a table, and what differs between them becomes its columns.'],
  ['pointer', 'Teach by pointing', 'Click a value on one page to add or correct a field on all of them.'],
  ['pulse', 'Survive redesigns', 'Values in doubt are marked, and a repair is shown old beside new.'],
];

function Introduction(): VNode {
  return (
    <ul class="introduction">
      {STEPS.map(([icon, title, text]) => (
        <li key={title}>
          <span class="emblem">
            <Icon name={icon} />
          </span>
          <h2>{title}</h2>
          <p class="quiet">{text}</p>
        </li>
      ))}
    </ul>
  );
}

function SiteList({ sites }: { sites: readonly Site[] }): VNode {
  return (
    <section class="stack">
      <h2>Your sites</h2>
      <ul class="card listing">
        {sites.map((site) => (
          <li key={site.id}>
            <a class="row" href={sitePath(site.id)}>
              <span class="emblem roomy">
                <Icon name={site.isOnWeb ? 'globe' : 'folder'} />
              </span>
              <span class="grow">
                <strong class="line">{siteName(site.address)}</strong>
                <span class="line quiet">{sizeOf(site)}</span>
              </span>
              <SiteState site={site} />
              <Icon name="right" />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Home(): VNode {
  const sites = useResource<{ sites: Site[] }>('/sites');
  useRefresh(sites, ({ sites }) => sites.some(({ state }) => state === 'running'));
  return (
    <Screen title="Sites">
      <div class="sheet narrow">
        <header class="hero">
          <h1>Point it at a site. Get tables.</h1>
          <p>Ternary compares the pages, finds their templates and reads out the data. You write no selectors.</p>
        </header>
        <ScrapeForm sites={sites.value?.sites ?? []} onStarted={sites.reload} />
        <Loaded from={sites}>
          {({ sites }) => (sites.length > 0 ? <SiteList sites={sites} /> : <Introduction />)}
        </Loaded>
      </div>
    </Screen>
  );
}
