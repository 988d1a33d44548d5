import type { FieldHealth, RunHealth } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useResource } from '../api/use-resource.js';
import { isWithin, namedFields } from '../fields.js';
import { withQuery } from '../paths.js';
import type { OpenTable } from '../table/open-table.js';
import { Banner, Empty, Loaded } from '../ui/states.js';
import { TableHead } from '../ui/table-head.js';
import { Meter } from '../ui/value-text.js';
import { count, figure, moment, percent } from '../wording.js';
import { hasOpenFields, OpenFields } from './open-fields.js';

const RUNS_SHOWN = 24;
/** Empty slots fill the chart up to this many, so that a first run looks like the start of a series. */
const MIN_SLOTS = 12;
/** A smaller change in how often a field is filled is the site's ordinary life. */
const NOTABLE_CHANGE = 0.1;

interface Bar {
  readonly run: RunHealth;
  readonly sure: number;
  readonly doubted: number;
  readonly words: string;
}

const nameOf = ({ startedAt, isRepaired }: RunHealth) => moment(startedAt) + (isRepaired ? ', once repaired' : '');

function Bars({ bars }: { bars: readonly Bar[] }): VNode {
  return (
    <div class="bars" role="img" aria-label={bars.map(({ run, words }) => `${nameOf(run)}: ${words}`).join('; ')}>
      {bars.map(({ run, sure, doubted, words }) => (
        <span key={`${run.run} ${run.version}`} class="bar" title={`${nameOf(run)}, version ${run.version}: ${words}`}>
          <span class="doubted" style={{ height: percent(doubted) }} />
          <span class="sure" style={{ height: percent(sure) }} />
        </span>
      ))}
      {Array.from({ length: MIN_SLOTS - bars.length }, (_, at) => (
        <span key={`to come ${at}`} class="bar to-come" />
      ))}
    </div>
  );
}

function fieldBar(run: RunHealth, health: FieldHealth | undefined): Bar {
  if (!health) return { run, sure: 0, doubted: 0, words: 'not a field yet' };
  const { filled, doubted } = health;
  const words = `${percent(filled)} filled, ${percent(doubted)} in doubt`;
  return { run, sure: Math.max(0, filled - doubted), doubted, words };
}

interface Health {
  readonly runs: readonly RunHealth[];
  readonly retired: readonly string[];
}

function FieldRow({ path, field, runs, retired }: Health & { path: string; field: string }): VNode {
  const [now, before] = [runs.at(-1)?.fields[field], runs.at(-2)?.fields[field]];
  const change = now && before ? now.filled - before.filled : 0;
  return (
    <tr>
      <th scope="row">
        <a href={withQuery(`${path}/rules`, { field })}>{field}</a>{' '}
        {retired.some((each) => isWithin(field, each)) && <span class="badge plain">Retired</span>}
      </th>
      <td class="chart">
        <Bars bars={runs.map((run) => fieldBar(run, run.fields[field]))} />
      </td>
      <td>
        {now && percent(now.filled)}{' '}
        {Math.abs(change) >= NOTABLE_CHANGE && (
          <span class={change < 0 ? 'badge plain bad' : 'badge plain good'} title="Points since the run before">
            {change < 0 ? '−' : '+'}
            {Math.round(Math.abs(change) * 100)}
          </span>
        )}
      </td>
      <td class={now?.doubted ? 'in-doubt' : 'quiet'}>{now && percent(now.doubted)}</td>
      <td>{now && <Meter share={now.confidence} />}</td>
    </tr>
  );
}

function History({ open, runs, retired }: Health & { open: OpenTable }): VNode {
  const { table, path } = open;
  const last = runs[runs.length - 1];
  const most = Math.max(1, ...runs.map(({ pages }) => pages));
  const fields = namedFields(table.fields).filter((field) => runs.some((run) => run.fields[field.path]));
  const pageBars = runs.map((run) => ({
    run,
    sure: Math.max(0, run.pages - run.drifted) / most,
    doubted: run.drifted / most,
    words: `${count(run.pages, 'page')}, ${figure(run.drifted)} drifted`,
  }));
  const figures = {
    Pages: last.pages,
    Drifted: last.drifted,
    'Fields in doubt': Object.values(last.fields).filter(({ doubted }) => doubted > 0).length,
    'New or changed': table.changed,
  };
  return (
    <div class="sheet">
      {(table.needsRepair || (table.drifted > 0 && !hasOpenFields(table))) && (
        <Banner tone="doubt">
          <p class="grow">
            {figure(table.drifted)} of {count(table.pages, 'page')} drifted in the latest run.
            {table.needsRepair && ' The site seems to have been redesigned.'}
          </p>
          <a href={`${path}/repair`}>Review a repair</a>
        </Banner>
      )}
      {!table.needsRepair && <OpenFields open={open} />}
      <div class="health-summary">
        <section class="card stack">
          <h2>
            Latest run <small>{nameOf(last)}</small>
          </h2>
          <dl class="figures">
            {Object.entries(figures).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{figure(value)}</dd>
              </div>
            ))}
          </dl>
        </section>
        <section class="card stack">
          <header class="row wraps">
            <h2 class="grow title">Pages in each run</h2>
            <span class="key sure">Sure</span>
            <span class="key doubted">In doubt</span>
            <span class="key">Empty</span>
          </header>
          <Bars bars={pageBars} />
          <p class="quiet">
            {runs.length === 1
              ? 'One run so far. Each scrape of this site adds a bar.'
              : `${count(new Set(runs.map(({ run }) => run)).size, 'run')} since ${moment(runs[0].startedAt)}, the oldest first.`}
          </p>
        </section>
      </div>
      <div class="card scroller">
        <table class="report health">
          <TableHead headings={['Field', 'Each run', 'Filled', 'In doubt', 'Confidence']} />
          <tbody>
            {fields.map((field) => (
              <FieldRow key={field.path} path={path} field={field.path} runs={runs} retired={retired} />
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

export function HealthView({ open }: { open: OpenTable }): VNode {
  return (
    <Loaded from={useResource<Health>(`${open.path}/health`)}>
      {({ runs, retired }) =>
        runs.length > 0 ? (
          <History open={open} runs={runs.slice(-RUNS_SHOWN)} retired={retired} />
        ) : (
          <Empty icon="pulse" title="No finished run yet" text="Health is measured at the end of each scrape." />
        )
      }
    </Loaded>
  );
}
