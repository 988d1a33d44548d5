// One watch: what it looks for, its controls, and its messages.
import type { Watch, WatchRun, WatchTest } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { call } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { useRefresh } from '../api/use-refresh.js';
import { useResource } from '../api/use-resource.js';
import { tablePath } from '../paths.js';
import { Screen } from '../shell/screen.js';
import { Question } from '../ui/question.js';
import { Banner, Empty, Failure, Loaded } from '../ui/states.js';
import { ago, count, moment, siteName } from '../wording.js';
import { conditionInWords, scheduleInWords, targetInWords } from './conditions.js';
import { Messages } from './messages.js';
import { isAtWork, WatchState } from './watch-state.js';

type Outcome = { readonly tone: 'good' | 'bad'; readonly text: string };

function Facts({ watch }: { watch: Watch }): VNode {
  const { sites, when, to, isPaused, dueAt, ranAt } = watch;
  return (
    <dl class="card facts">
      <dt>Watches</dt>
      <dd>
        {sites.map(({ site, address, table, health }) => (
          <div key={site}>
            {address ? (
              <a href={tablePath(site, table)}>{`${table} of ${siteName(address)}`}</a>
            ) : (
              `${table} of a site that was removed`
            )}{' '}
            {health !== 'ok' && <span class={`badge ${health === 'failing' ? 'bad' : 'doubt'}`}>{health}</span>}
          </div>
        ))}
      </dd>
      <dt>Tells when</dt>
      <dd>{when.map(conditionInWords).join(' · ')}</dd>
      <dt>Runs</dt>
      <dd>
        {scheduleInWords(watch)}. {ranAt && `It last ran ${ago(ranAt)}. `}
        {isPaused ? 'What changes during the pause is told after it.' : `Next: ${moment(dueAt)}.`}
      </dd>
      <dt>Sends to</dt>
      <dd>
        {to.map(({ target, waiting, failure }, nth) => (
          <div key={nth}>
            {targetInWords(target)}{' '}
            {waiting > 0 && <span class="undelivered">{`${count(waiting, 'message')} waiting. ${failure ?? ''}`}</span>}
          </div>
        ))}
        <a href={`/api/watches/${watch.id}/feed`}>Its Atom feed</a>
      </dd>
    </dl>
  );
}

function OneWatch({ watch, onChanged }: { watch: Watch; onChanged: () => void }): VNode {
  const { route } = useLocation();
  const { run, isBusy, error } = useAction();
  const [outcomes, setOutcomes] = useState<readonly Outcome[]>([]);
  const [asks, setAsks] = useState(false);
  const path = `/watches/${watch.id}`;
  const start = (work: () => Promise<Outcome[]>) =>
    run(async () => {
      setOutcomes([]);
      setOutcomes(await work().finally(onChanged));
    });
  const control = (label: string, work: () => Promise<Outcome[]>, isOff = false) => (
    <button type="button" class="button" aria-disabled={isBusy || isOff} onClick={() => isBusy || isOff || start(work)}>
      {label}
    </button>
  );
  const test = async () =>
    (await call<WatchTest>(`${path}/test`, { method: 'POST' })).results.map(
      ({ target, failure }): Outcome =>
        failure
          ? { tone: 'bad', text: `The test did not reach ${targetInWords(target)}. ${failure}` }
          : { tone: 'good', text: `The test reached ${targetInWords(target)}` },
    );
  async function runNow(): Promise<Outcome[]> {
    const { message } = await call<WatchRun>(`${path}/run`, { method: 'POST' });
    return [{ tone: 'good', text: message ? 'It has run, and has news.' : 'It has run, and has nothing new to tell.' }];
  }
  const pause = () => call(path, { method: 'PATCH', body: { paused: !watch.isPaused } }).then(() => []);
  return (
    <>
      <header class="row">
        <h1 class="grow">{watch.name}</h1>
        <WatchState watch={watch} />
      </header>
      <div class="row wraps">
        {control('Run now', runNow, watch.isRunning)}
        {watch.to.length > 0 && control('Send a test', test)}
        {control(watch.isPaused ? 'Resume' : 'Pause', pause)}
        <button type="button" class="button" onClick={() => setAsks(true)}>
          Remove…
        </button>
        {isBusy && <span class="spinner" />}
      </div>
      <Failure error={error} />
      {outcomes.map(({ tone, text }, nth) => (
        <Banner key={nth} tone={tone}>
          <p class="grow">{text}</p>
        </Banner>
      ))}
      <Facts watch={watch} />
      <h2>Messages</h2>
      <Messages watch={watch} />
      {asks && (
        <Question
          title={`Remove ${watch.name}?`}
          verb="Remove it"
          isFinal
          onConfirm={() => call(path, { method: 'DELETE' }).then(() => route('/watches'))}
          onClose={() => setAsks(false)}
          text="Its messages are deleted, also those that still wait to be sent. The sites and their history stay."
        />
      )}
    </>
  );
}

export function WatchView({ id }: { id: string }): VNode {
  const watches = useResource<{ watches: Watch[] }>('/watches');
  const watch = watches.value?.watches.find((each) => String(each.id) === id);
  useRefresh(watches, () => watch !== undefined && isAtWork(watch));
  const crumbs = (
    <a class="crumb" href="/watches">
      Watches
    </a>
  );
  return (
    <Screen title={watch?.name ?? 'Watch'} crumbs={crumbs}>
      <div class="sheet narrow tight">
        <Loaded from={watches}>
          {() =>
            watch ? (
              <OneWatch key={id} watch={watch} onChanged={watches.reload} />
            ) : (
              <Empty icon="bell" title="There is no such watch" />
            )
          }
        </Loaded>
      </div>
    </Screen>
  );
}
