import type { Watch } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useRefresh } from '../api/use-refresh.js';
import { useResource } from '../api/use-resource.js';
import { Screen } from '../shell/screen.js';
import { Icon } from '../ui/icon.js';
import { Empty, Loaded } from '../ui/states.js';
import { ago } from '../wording.js';
import { scheduleInWords } from './conditions.js';
import { isAtWork, WatchState } from './watch-state.js';

const HOW =
  'Press Watch on a table or on a comparison. Its sites are then scraped on a schedule, and you are told what changed.';

function WatchList({ watches }: { watches: readonly Watch[] }): VNode {
  return (
    <>
      <p class="quiet">{HOW}</p>
      <ul class="card listing">
        {watches.map((watch) => (
          <li key={watch.id}>
            <a class="row" href={`/watches/${watch.id}`}>
              <span class="emblem roomy">
                <Icon name="bell" />
              </span>
              <span class="grow">
                <strong class="line">{watch.name}</strong>
                <span class="line quiet">
                  {scheduleInWords(watch)} · {watch.ranAt ? `ran ${ago(watch.ranAt)}` : 'has not run yet'}
                </span>
              </span>
              <WatchState watch={watch} />
              <Icon name="right" />
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

export function WatchesView(): VNode {
  const watches = useResource<{ watches: Watch[] }>('/watches');
  useRefresh(watches, ({ watches }) => watches.some(isAtWork));
  return (
    <Screen title="Watches" crumbs={<span class="crumb">Watches</span>}>
      <div class="sheet narrow tight">
        <h1>Watches</h1>
        <Loaded from={watches}>
          {({ watches }) =>
            watches.length > 0 ? (
              <WatchList watches={watches} />
            ) : (
              <Empty icon="bell" title="Nothing is watched yet" text={HOW}>
                <a class="button" href="/">
                  Go to your sites
                </a>
              </Empty>
            )
          }
        </Loaded>
      </div>
    </Screen>
  );
}
