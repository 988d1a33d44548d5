// The rows that a site added, removed and changed between any two of its scrapes.
import type { Diff, Run, Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useResource } from '../api/use-resource.js';
import { sitePath, withQuery } from '../paths.js';
import { Screen } from '../shell/screen.js';
import { useScrape } from '../start/use-scrape.js';
import { Chip } from '../ui/chip.js';
import { Choice } from '../ui/choice.js';
import { Pager } from '../ui/pager.js';
import { Empty, Failure, Loaded } from '../ui/states.js';
import { useQuery } from '../ui/use-query.js';
import { WordFilter } from '../ui/word-filter.js';
import { figure, moment, siteName } from '../wording.js';
import { ChangeList } from './change-list.js';

const CHANGES_AT_ONCE = 50;
const KINDS = [
  ['added', 'Added'],
  ['removed', 'Removed'],
  ['changed', 'Changed'],
] as const;
/** Conditions of a watch. */
const EVENTS = { fell: 'The price fell', 'back-in-stock': 'Back in stock', 'sold-out': 'Sold out' };

interface ChangesProps {
  readonly site: Site;
  /** Default: the user chooses among all. */
  readonly table?: string;
}

function RunChoice({
  label,
  runs,
  value,
  onChange,
}: {
  label: string;
  runs: Run[];
  value: number;
  onChange: (run: number) => void;
}): VNode {
  return (
    <label class="row run-choice">
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {runs.map(({ run, finishedAt }) => (
          <option key={run} value={run}>
            Scrape {run} · {moment(finishedAt)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Narrows to the rows in which one field changed, or to those that meet a condition. */
function WhatChanged({ diff }: { diff: Diff | undefined }): VNode {
  const { get, set } = useQuery();
  const event = EVENTS[get('when') as keyof typeof EVENTS];
  if (get('field') || event)
    return <Chip text={event ?? `${get('field')} changed`} onRemove={() => set({ field: '', when: '', only: '' })} />;
  return (
    <select
      aria-label="What changed"
      value=""
      onChange={({ currentTarget }) => set({ ...JSON.parse(currentTarget.value), only: 'changed' })}
    >
      <option value="">Any change</option>
      {Object.entries(diff?.fields ?? {}).map(([field, rows]) => (
        <option key={field} value={JSON.stringify({ field })}>
          {field} ({figure(rows)})
        </option>
      ))}
      {Object.entries(EVENTS).map(([when, words]) => (
        <option key={when} value={JSON.stringify({ when })}>
          {words}
        </option>
      ))}
    </select>
  );
}

function BetweenRuns({ site, table, runs }: ChangesProps & { runs: Run[] }): VNode {
  const { get, set, offset } = useQuery();
  const among = (some: Run[], name: string) => (some.find(({ run }) => run === Number(get(name))) ?? some[0]).run;
  const to = among(runs.slice(0, -1), 'to');
  const earlier = runs.filter(({ run }) => run < to);
  const from = among(earlier, 'from');
  const filters = { only: get('only'), q: get('q'), fields: get('field'), when: get('when') };
  const diff = useResource<Diff>(
    withQuery(`${sitePath(site.id)}/diff`, {
      from,
      to,
      table: table ?? get('table'),
      ...filters,
      offset,
      limit: CHANGES_AT_ONCE,
    }),
  );
  const counts = diff.value?.counts;
  const unfilter = (
    <button type="button" class="button" onClick={() => set({ only: '', q: '', field: '', when: '', table: '' })}>
      Show all changes
    </button>
  );
  const isFiltered = Object.values(filters).some(Boolean) || get('table') || offset > 0;
  return (
    <>
      <div class="row wraps">
        <RunChoice label="From" runs={earlier} value={from} onChange={(run) => set({ from: run })} />
        <RunChoice label="To" runs={runs.slice(0, -1)} value={to} onChange={(run) => set({ to: run })} />
        {table === undefined && site.tables.length > 1 && (
          <select
            aria-label="Table"
            value={get('table')}
            onChange={({ currentTarget }) => set({ table: currentTarget.value, field: '' })}
          >
            <option value="">All tables</option>
            {site.tables.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
      </div>
      <div class="row wraps">
        <Choice
          label="Kind of change"
          value={filters.only}
          options={[
            ['', 'All'],
            ...KINDS.map(([kind, words]) => [kind, `${words} ${counts ? figure(counts[kind]) : ''}`] as const),
          ]}
          onChange={(only) => set({ only })}
        />
        <WhatChanged diff={diff.value} />
        <WordFilter label="Find changes" />
        {diff.isLoading && diff.value && <span class="spinner" />}
        <span class="grow" />
        {diff.value && diff.value.total > 0 && (
          <Pager noun="Changes" offset={diff.value.offset} limit={CHANGES_AT_ONCE} total={diff.value.total} />
        )}
      </div>
      {diff.error && isFiltered ? (
        <Empty icon="filter" title="These changes cannot be chosen" text={diff.error.message}>
          {unfilter}
        </Empty>
      ) : (
        <Loaded from={diff}>
          {(value) =>
            value.changes.length > 0 ? (
              <ChangeList site={site.id} diff={value} />
            ) : (
              <Empty
                icon="check"
                title={isFiltered ? 'No change is like that' : 'No row changed between these scrapes'}
              >
                {isFiltered && unfilter}
              </Empty>
            )
          }
        </Loaded>
      )}
    </>
  );
}

export function Changes({ site, table }: ChangesProps): VNode {
  const runs = useResource<{ runs: Run[] }>(`${sitePath(site.id)}/runs`);
  const { scrape, isBusy, error } = useScrape();
  return (
    <div class="sheet tight">
      {table === undefined && <h1>Changes</h1>}
      <Failure error={error} />
      <Loaded from={runs}>
        {({ runs }) =>
          runs.length > 1 ? (
            <BetweenRuns site={site} table={table} runs={runs} />
          ) : (
            <Empty
              icon="history"
              title="There is no earlier scrape"
              text="After the next one, this shows the rows that were added, removed and changed."
            >
              {site.isOnWeb && (
                <button
                  type="button"
                  class="button primary"
                  disabled={isBusy}
                  onClick={() => scrape({ site: site.id })}
                >
                  Fetch what changed
                </button>
              )}
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}

export function ChangesView({ site: id }: { site: string }): VNode {
  const site = useResource<Site>(sitePath(id));
  const crumbs = site.value && (
    <>
      <a class="crumb" href={sitePath(id)}>
        {siteName(site.value.address)}
      </a>
      <span class="crumb">Changes</span>
    </>
  );
  return (
    <Screen title="Changes" crumbs={crumbs}>
      <Loaded from={site}>{(value) => <Changes site={value} />}</Loaded>
    </Screen>
  );
}
