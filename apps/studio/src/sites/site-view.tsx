import type { Job, Records, ScrapeRequest, Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { followJob, isUnderWay } from '../api/jobs.js';
import { useResource } from '../api/use-resource.js';
import { sitePath, tablePath } from '../paths.js';
import { Screen } from '../shell/screen.js';
import { DownloadMenu } from '../table/download-menu.js';
import { Icon } from '../ui/icon.js';
import { Menu } from '../ui/menu.js';
import { Banner, Empty, Failure, Loaded, Notices } from '../ui/states.js';
import { count, figure, siteName, sizeOf } from '../wording.js';
import { SiteChanges } from './site-changes.js';
import { Question, RemovalQuestion } from './site-dialogs.js';
import { optionsOf, SiteNews } from './site-news.js';
import { TableCard } from './table-card.js';
import { useScrape } from './use-scrape.js';

const WAYS: readonly (readonly [string, string, ScrapeRequest])[] = [
  ['Fetch what changed', 'Or go on with a stopped scrape', {}],
  ['Fetch, and repair', 'Mends drifted tables without a review', { repair: true }],
  ['Use the stored pages', 'Fetches nothing', { offline: true }],
];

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
  const job = useResource<{ jobs: Job[] }>(`/jobs?site=${site.id}&limit=1`).value?.jobs[0];
  const scraping = useScrape();
  const scrape = (options: ScrapeRequest) => scraping.isBusy || scraping.scrape({ site: site.id, ...options });
  const isStopped = site.state === 'interrupted';
  const isBusy = job !== undefined && isUnderWay(job);
  const [question, ask] = useState<'relearn' | 'remove'>();
  const options = optionsOf(site);
  useEffect(() => {
    const leaving = new AbortController();
    if (isBusy) followJob(job.id, { signal: leaving.signal }).then(onChanged, () => {});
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
        <Menu label={[<Icon key="icon" name="refresh" />, 'Scrape again']}>
          {WAYS.filter(([, , { offline }]) => offline || site.isOnWeb).map(([label, note, options]) => (
            <button key={label} type="button" class="noted" disabled={isBusy} onClick={() => scrape(options)}>
              {label} <small>{note}</small>
            </button>
          ))}
          <button type="button" class="noted" disabled={isBusy} onClick={() => ask('relearn')}>
            Learn the tables anew <small>Keeps what you taught; other columns may change</small>
          </button>
          <hr />
          <button type="button" class="danger" disabled={isBusy} onClick={() => ask('remove')}>
            Remove the site…
          </button>
        </Menu>
        {site.tables.length > 0 && <DownloadMenu path={sitePath(site.id)} label="Download all" formats={['xlsx']} />}
      </header>
      <Failure error={scraping.error ?? (isBusy ? undefined : (job?.error ?? site.failure))} />
      {isBusy && (
        <Banner tone="good">
          <p class="grow">A job is under way on this site.</p>
          <a href={`/jobs/${job.id}`}>Watch it</a>
        </Banner>
      )}
      {!isBusy && <SiteNews site={site} scrape={scrape} />}
      <Notices notices={job?.warnings ?? []} />
      {site.tables.map((table) => (
        <TableCard key={table.name} site={site.id} summary={table} />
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
      <SiteChanges site={site} />
      <LeftOut site={site} />
      {question === 'remove' && <RemovalQuestion site={site} onClose={() => ask(undefined)} />}
      {question === 'relearn' && (
        <Question
          title="Learn the tables anew?"
          text="The fields that you taught stay, and the others are chosen afresh from the stored pages. Each table keeps its earlier versions, which you can restore under Versions."
          verb="Learn anew"
          onConfirm={async () => {
            await scrape({ offline: true, relearn: true });
            ask(undefined);
          }}
          onClose={() => ask(undefined)}
        />
      )}
    </div>
  );
}

export function SiteView({ site: id }: { site: string }): VNode {
  const site = useResource<Site>(sitePath(id));
  const name = site.value ? siteName(site.value.address) : 'Site';
  return (
    <Screen title={name} crumbs={site.value && <span class="crumb">{name}</span>}>
      <Loaded from={site}>
        {(value) => <Overview key={JSON.stringify(value)} site={value} onChanged={site.reload} />}
      </Loaded>
    </Screen>
  );
}
