import type { Job, Records, ScrapeRequest, Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { followJob, isUnderWay } from '../api/jobs.js';
import { useRefresh } from '../api/use-refresh.js';
import { useResource } from '../api/use-resource.js';
import { LatestChanges } from '../changes/latest-changes.js';
import { sitePath, tablePath } from '../paths.js';
import { Screen } from '../shell/screen.js';
import { optionsInWords } from '../start/options.js';
import { useScrape } from '../start/use-scrape.js';
import { DownloadMenu } from '../table/download-menu.js';
import { Icon } from '../ui/icon.js';
import { Banner, Empty, Failure, Loaded, Notices } from '../ui/states.js';
import { count, figure, siteName, sizeOf } from '../wording.js';
import { SiteActions } from './site-actions.js';
import { KeptNews, PartialNews } from './site-news.js';
import { TableCard } from './table-card.js';

function LeftOut({ site }: { site: Site }): VNode | null {
  const path = tablePath(site.id, null);
  const unmatched = useResource<Records>(`${path}/records?limit=1`).value?.total ?? 0;
  if (unmatched === 0 && site.misses.length === 0) return null;
  return (
    <section class="stack">
      <h2>In no table</h2>
      <ul class="card listing">
        {unmatched > 0 && (
          <li>
            <a class="row" href={path}>
              <span class="tally">{figure(unmatched)}</span>
              <span class="grow">Unmatched: like no other page, but stored and searchable</span>
              <Icon name="right" />
            </a>
          </li>
        )}
        {site.misses.map((miss) => (
          <li key={miss}>
            <div class="row">
              <span class="tally">{figure(miss.count)}</span>
              <span class="grow">
                {miss.message}
                <span class="line quiet">
                  {miss.count > 1 && 'Such as '}
                  {miss.source}
                </span>
              </span>
              <code class="quiet roomy">{miss.reason}</code>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Overview({ site, onChanged }: { site: Site; onChanged: () => void }): VNode {
  const jobs = useResource<{ jobs: Job[] }>(`/jobs?site=${site.id}&limit=1`);
  const job = jobs.value?.jobs[0];
  /** The parts that load data of their own do so again when this changes. */
  const version = JSON.stringify([site.readAt, site.tables]);
  const scraping = useScrape();
  const scrape = (options: ScrapeRequest) => scraping.isBusy || scraping.scrape({ site: site.id, ...options });
  const isStopped = site.state === 'interrupted';
  const isBusy = job !== undefined && isUnderWay(job);
  const told = ['page-limit', 'unread-pages', ...site.partial.map(({ code }) => code)];
  const options = optionsInWords(site);
  useEffect(() => {
    const leaving = new AbortController();
    if (isBusy)
      followJob(job.id, { signal: leaving.signal })
        .then(onChanged)
        .then(jobs.reload, () => {});
    return () => leaving.abort();
  }, [isBusy]);
  return (
    <div class="sheet">
      <header class="row wraps">
        <div class="grow title">
          <h1 class="line">{siteName(site.address)}</h1>
          <p class="quiet">{sizeOf(site)}</p>
          {options.length > 0 && <p class="quiet">Options: {options.join(' · ')}</p>}
        </div>
        <SiteActions site={site} isBusy={isBusy} scrape={scrape} />
        {site.tables.length > 0 && <DownloadMenu path={sitePath(site.id)} label="Download all" formats={['xlsx']} />}
      </header>
      <Failure error={scraping.error ?? (isBusy ? undefined : (job?.error ?? site.failure))} />
      {isBusy && (
        <Banner tone="good">
          <p class="grow">A job is under way on this site.</p>
          <a href={`/jobs/${job.id}`}>Watch it</a>
        </Banner>
      )}
      {!isBusy && <PartialNews site={site} />}
      {!isBusy && <KeptNews site={site} />}
      <Notices notices={job?.warnings.filter(({ code }) => !told.includes(code)) ?? []} />
      <LatestChanges key={version} site={site} />
      {site.tables.map((table) => (
        <TableCard key={`${table.name} ${version}`} site={site.id} summary={table} />
      ))}
      {site.tables.length === 0 && (
        <Empty
          icon="table"
          title="No tables yet"
          text={
            isStopped
              ? 'The scrape was stopped before it made any.'
              : 'A table needs two pages of one kind, or a page with a list.'
          }
        >
          {site.state !== 'finished' && site.pages > 0 && !isBusy && (
            <button type="button" class="button primary" onClick={() => scrape({ offline: true })}>
              Make tables of the {count(site.pages, 'stored page')}
            </button>
          )}
        </Empty>
      )}
      <LeftOut key={`left out ${version}`} site={site} />
    </div>
  );
}

export function SiteView({ site: id }: { site: string }): VNode {
  const site = useResource<Site>(sitePath(id));
  // A watch or the command line may be at work on it, with no job to follow.
  useRefresh(site, ({ state }) => state === 'running');
  const name = site.value ? siteName(site.value.address) : 'Site';
  return (
    <Screen title={name} crumbs={site.value && <span class="crumb">{name}</span>}>
      <Loaded from={site}>{(value) => <Overview key={value.id} site={value} onChanged={site.reload} />}</Loaded>
    </Screen>
  );
}
