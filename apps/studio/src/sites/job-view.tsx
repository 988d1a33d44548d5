import type { Job, JobProgress, Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { call } from '../api/client.js';
import { followJob, isUnderWay } from '../api/jobs.js';
import { useAction } from '../api/use-action.js';
import { useResource } from '../api/use-resource.js';
import { sitePath, withQuery } from '../paths.js';
import { Screen } from '../shell/screen.js';
import { OptionsDialog } from '../start/options-dialog.js';
import { useScrape } from '../start/use-scrape.js';
import { Icon } from '../ui/icon.js';
import { Banner, Failure, Notices, Waiting } from '../ui/states.js';
import { figure, percent, siteName } from '../wording.js';

const STEPS = ['Read the pages', 'Group them by template', 'Learn the fields and extract them', 'Index for search'];
/** Tables are learnt, extracted and repaired one after another, so those stages are one step. */
const STEP_OF: Readonly<Record<JobProgress['stage'], number>> = {
  read: 0,
  group: 1,
  learn: 2,
  extract: 2,
  repair: 2,
  index: 3,
};
const HEADINGS: Readonly<Record<Job['state'], string>> = {
  queued: 'Waiting for its turn',
  running: 'Making tables',
  done: 'Done',
  failed: 'The scrape failed',
  cancelled: 'The scrape was stopped',
};
const SOURCES_SHOWN = 7;

function Steps({ progress, sources }: { progress: JobProgress | null; sources: readonly string[] }): VNode {
  const { stage = 'read', done = 0, total = 0 } = progress ?? {};
  const current = STEP_OF[stage];
  return (
    <ol class="card steps">
      {STEPS.map((step, at) => (
        <li key={step} class={at < current ? 'past' : ''} aria-current={at === current ? 'step' : undefined}>
          <div class="row">
            <span class={at === current ? 'spinner' : 'stop'}>{at < current && <Icon name="check" />}</span>
            <span class="grow">{step}</span>
            {at === current && total > 0 && (
              <span class="quiet">
                {figure(done)} of {figure(total)}
              </span>
            )}
          </div>
          {at === current && (
            <div class="track" role="progressbar" aria-label={step} aria-valuenow={done} aria-valuemax={total}>
              <span style={{ width: percent(total > 0 ? done / total : 0) }} />
            </div>
          )}
          {at === 0 && current === 0 && (
            <ul class="ticker">
              {sources.map((source) => (
                <li key={source} class="line">
                  {source}
                </li>
              ))}
            </ul>
          )}
        </li>
      ))}
    </ol>
  );
}

/** What to do after a scrape that was stopped or has failed. */
function WaysOn({ job }: { job: Job }): VNode {
  const site = useResource<Site>(sitePath(job.site)).value;
  const { scrape, isBusy, error } = useScrape();
  const [asksOptions, setAsksOptions] = useState(false);
  return (
    <>
      <div class="row wraps">
        {site?.isOnWeb && (
          <button type="button" class="button primary" disabled={isBusy} onClick={() => scrape({ site: site.id })}>
            {job.state === 'cancelled'
              ? 'Go on'
              : job.error?.option === 'restart'
                ? 'Go on with the earlier options'
                : 'Try again'}
          </button>
        )}
        {site && (site.pages > 0 || site.tables.length > 0) && (
          <a class="button" href={sitePath(site.id)}>
            See what was read
          </a>
        )}
        {site?.isOnWeb && (
          <button type="button" class="button" onClick={() => setAsksOptions(true)}>
            Change the options
          </button>
        )}
        {site?.isOnWeb && site.tables.length === 0 && (
          <a class="button" href={withQuery('/', { url: job.address })}>
            Change the address
          </a>
        )}
      </div>
      <Failure error={error} />
      {asksOptions && site && <OptionsDialog site={site} onClose={() => setAsksOptions(false)} />}
    </>
  );
}

function Watch({ id }: { id: string }): VNode {
  const { route } = useLocation();
  const [job, setJob] = useState<Job>();
  const [sources, setSources] = useState<readonly string[]>([]);
  const [isAway, setAway] = useState(false);
  const following = useAction();
  const stopping = useAction();
  useEffect(() => {
    const leaving = new AbortController();
    const onChange = (next: Job) => {
      setJob(next);
      setAway(false);
      const source = next.progress?.source;
      if (source) setSources((last) => [...new Set([source, ...last])].slice(0, SOURCES_SHOWN));
      if (next.state === 'done') route(sitePath(next.site), true);
    };
    following.run(() => followJob(Number(id), { onChange, onAway: () => setAway(true), signal: leaving.signal }));
    return () => leaving.abort();
  }, [id]);
  const stop = () => stopping.run(() => call(`/jobs/${id}/cancel`, { method: 'POST' }));
  const name = job ? siteName(job.address) : 'Scrape';
  return (
    <Screen title={name} crumbs={<span class="crumb">{name}</span>}>
      <div class="sheet narrow">
        {job && (
          <header class="row">
            <div class="grow">
              <h1 aria-live="polite">{HEADINGS[job.state]}</h1>
              <p class="quiet line">{name}</p>
            </div>
            {isUnderWay(job) && (
              <button type="button" class="button" disabled={stopping.isBusy || isAway} onClick={stop}>
                Stop
              </button>
            )}
          </header>
        )}
        {isAway && (
          <Banner tone="doubt">
            <p class="grow">The server does not answer. The scrape goes on when it is back.</p>
          </Banner>
        )}
        {!job && !following.error && <Waiting />}
        <Failure error={following.error ?? stopping.error ?? job?.error} />
        {job && isUnderWay(job) && <Steps progress={job.progress} sources={sources} />}
        {job && isUnderWay(job) && <p class="quiet">You can leave this page: the scrape goes on.</p>}
        {(job?.state === 'cancelled' || job?.state === 'failed') && <WaysOn job={job} />}
        <Notices notices={job?.warnings ?? []} />
      </div>
    </Screen>
  );
}

export function JobView({ id }: { id: string }): VNode {
  return <Watch key={id} id={id} />;
}
