// One run of a watch: it scrapes its sites, stores what it has to tell together with how far it has told, and sends that.
import { randomUUID } from 'node:crypto';
import type { Site, Store } from '@ternary/store';
import type { StoredWatch } from '@ternary/store/internal';
import { failureOf } from '../operations/errors.js';
import { findingsOf } from '../operations/findings.js';
import type { Notice } from '../operations/schemas.js';
import { parseCondition } from '../rows/conditions.js';
import { labelsOf, type RowTable, rowTablesOf } from '../rows/tables.js';
import type { Environment } from '../spec/environment.js';
import { planByName } from '../spec/plan.js';
import { runScrape } from '../spec/run.js';
import { emptyOutbox, headsOf, type SendOptions } from './deliver.js';
import { rowEvents, undercutEvents } from './events.js';
import { inOrder, type Message, type SiteEvent, summaryOf, type WatchEvent } from './message.js';
import { nextTime } from './schedule.js';
import type { Health, Memory, Settings } from './settings.js';
import { viewOf, type Watch, watchNamed } from './watches.js';

/** A table has drifted when this share of its pages has. A few odd pages are no news. */
const DRIFTED_SHARE = 0.2;

/** A message goes to other services, and an address may hold the user's key to a site. */
const KEY_IN_ADDRESS =
  /(?<=[?&][\w.-]{0,40}(?:key|token|secret|signature|sig|password|pass|auth|session|sid)=)[^&#\s]+/gi;

export interface RunWatchesOptions extends Environment, SendOptions {
  /** Run this one, whether or not it is due or paused. Default: those that are due. */
  readonly watch?: string | number;
  /** The time that decides what is due. Default: now. */
  readonly now?: Date;
  readonly signal?: AbortSignal;
}

export interface WatchRun {
  readonly watch: Watch;
  /** Null if it had nothing to tell, or only sent what was waiting. */
  readonly message: Message | null;
}

interface Outcome {
  readonly health: Health;
  readonly cause?: string;
  /** The sort of thing that is wrong. Each sort is told once. */
  readonly trouble?: string;
  readonly repaired?: readonly string[];
}

/** Whether a scrape has failed for want of a log-in, to which cookies are the way. */
async function wantsLogIn(site: Site, error: unknown): Promise<boolean> {
  const { isUnauthorized } = await import('@ternary/crawler/internal');
  return isUnauthorized(error) || (await site.missCounts()).some(({ option }) => option === 'cookieFile');
}

/** Undefined if another process is scraping the site. */
async function scraped(
  store: Store,
  site: Site,
  table: string,
  settings: Settings,
  options: RunWatchesOptions,
): Promise<Outcome | undefined> {
  try {
    const keepsToWrapper = Object(await site.spec()).keepsToWrapper === true;
    const plan = await planByName(site, {}, { repair: settings.repair && !keepsToWrapper });
    return await runScrape(
      store,
      { ...plan, publicOnly: settings.publicOnly },
      options,
      { signal: options.signal, onWarning() {} },
      (result): Outcome => {
        const own = result.reports.filter((report) => report.table.name === table);
        const findings = findingsOf({ ...result, reports: own });
        const first = (...codes: string[]): Notice | undefined => findings.find(({ code }) => codes.includes(code));
        const failure = first('unread-pages', 'log-in');
        const [{ drifted = 0, pages = 0 } = {}] = own;
        const isDoubted = pages === 0 || (drifted > DRIFTED_SHARE * pages && own[0].doubts.length === 0);
        const drift =
          first('needs-repair', 'not-repaired', 'shifted', 'fields-gone')?.message ??
          (isDoubted
            ? `${table} has values in doubt on ${drifted} of ${pages} pages. Repair it, or confirm its repair.`
            : undefined);
        const repaired = own.flatMap(({ mending }) => (mending && 'fields' in mending ? table : []));
        // One page that stays broken must hide neither an outage nor a redesign.
        const isSlight = failure?.code === 'unread-pages' && result.unread <= DRIFTED_SHARE * pages;
        if (failure && !(isSlight && drift))
          return { health: 'failing', cause: failure.message, trouble: isSlight ? 'few-pages' : failure.code };
        return { health: drift ? 'drifted' : 'ok', cause: drift, repaired };
      },
    );
  } catch (error) {
    options.signal?.throwIfAborted();
    const { code, message } = failureOf(error);
    if (code === 'unreachable') throw error;
    return code === 'busy'
      ? undefined
      : {
          health: 'failing',
          cause: code === 'internal' ? (error as Error).message : message,
          trouble: (await wantsLogIn(site, error)) ? 'log-in' : 'unread-pages',
        };
  }
}

function siteEvents(
  site: string,
  url: string,
  was: Pick<Outcome, 'health' | 'trouble'>,
  { health, trouble, cause = '', repaired = [] }: Outcome,
): SiteEvent[] {
  const told = (kind: SiteEvent['kinds'][0], message: string) => [{ kinds: [kind] as const, site, url, message }];
  if (health !== 'ok')
    return health === was.health && trouble === was.trouble
      ? []
      : told(health, `${cause} No alert comes from values that are old or in doubt.`);
  if (repaired.length > 0) return told('repaired', `Its design has changed, and ${repaired.join(', ')} was repaired.`);
  return was.health === 'ok' ? [] : told('recovered', 'It is read as before.');
}

function withoutKeys(event: WatchEvent): WatchEvent {
  const hidden = (text: string) => text.replace(KEY_IN_ADDRESS, '');
  const message = 'message' in event && { message: hidden(event.message) };
  return { ...event, site: hidden(event.site), url: hidden(event.url), ...message };
}

async function takeTurn(store: Store, watch: StoredWatch, options: RunWatchesOptions): Promise<Message | null> {
  const [settings, before] = [watch.settings as Settings, watch.memory as Memory];
  const all = await store.sites();
  const watched = settings.sites.flatMap(({ site: id, table }) =>
    all.flatMap((site) => (site.id === id ? { site, table } : [])),
  );
  const labels = labelsOf(watched.map(({ site }) => site));
  const [events, tables, sites] = [[] as WatchEvent[], [] as RowTable[], { ...before.sites }];
  for (const { site: id } of settings.sites.filter((each) => !all.some((site) => site.id === each.site))) {
    events.push(
      ...siteEvents(`site ${id}`, '', sites[id] ?? { health: 'ok' }, {
        health: 'failing',
        cause: 'It was removed from the database. Add the watch again.',
      }),
    );
    sites[id] = { told: 0, health: 'failing' };
  }
  for (const [nth, { site, table: name }] of watched.entries()) {
    const { told, ...was } = sites[site.id] ?? { told: 0, health: 'ok' };
    const outcome = await scraped(store, site, name, settings, options);
    if (outcome) events.push(...siteEvents(labels[nth], site.address.split(' ')[0], was, outcome));
    const table = (await rowTablesOf(store, site)).find((each) => each.table.name === name);
    const upTo = table?.version ?? told;
    if (table)
      for (const event of await rowEvents(store, table, labels[nth], settings.when.map(parseCondition), [told, upTo]))
        events.push(event);
    if (table) tables.push(table);
    const { health, trouble } = outcome ?? was;
    sites[site.id] = { told: upTo, health, trouble };
  }
  const { events: more, undercuts } = await undercutEvents(store, tables, settings, before.undercuts);
  const [now, ordered] = [options.now ?? new Date(), inOrder([...events, ...more].map(withoutKeys))];
  const message = {
    id: randomUUID(),
    watch: watch.name,
    at: now.toISOString(),
    summary: summaryOf(watch.name, ordered),
    events: ordered,
  };
  const next = {
    memory: { sites, undercuts },
    ranAt: message.at,
    dueAt: nextTime(settings, new Date(watch.dueAt), now).toISOString(),
  };
  const told = ordered.length > 0 ? { body: message, targets: settings.targets.length } : undefined;
  return (await store.watches().endTurn(watch, next, told)) && told ? message : null;
}

const isDue = ({ isPaused, dueAt }: StoredWatch, now: Date) => !isPaused && dueAt <= now.toISOString();

/** Those that nobody is running, and whose time has come or that have a message to try again. */
export async function dueWatches(store: Store, now: Date = new Date()): Promise<StoredWatch[]> {
  const due: StoredWatch[] = [];
  for (const watch of (await store.watches().list()).filter(({ isRunning, isPaused }) => !isRunning && !isPaused)) {
    const heads = headsOf(await store.watches().outbox(watch.id));
    if (isDue(watch, now) || heads.some(({ dueAt }) => (dueAt ?? '') <= now.toISOString())) due.push(watch);
  }
  return due;
}

/** Undefined if another process has it. Unless it `isForced`, it does only what is due. */
export function runWatch(
  store: Store,
  id: number,
  isForced: boolean,
  options: RunWatchesOptions,
): Promise<WatchRun | undefined> {
  return store.watches().hold(id, async (watch) => {
    const message = isForced || isDue(watch, options.now ?? new Date()) ? await takeTurn(store, watch, options) : null;
    await emptyOutbox(store, watch, options, isForced ? undefined : (options.now ?? new Date()));
    return { watch: { ...(await viewOf(store, await watchNamed(store, id))), isRunning: false }, message };
  });
}

/** Runs the watches that are due, or one by name. Any number of processes may do so at once, and each is run by one. */
export async function runWatches(store: Store, options: RunWatchesOptions = {}): Promise<WatchRun[]> {
  const watches =
    options.watch === undefined ? await dueWatches(store, options.now) : [await watchNamed(store, options.watch)];
  const runs: WatchRun[] = [];
  for (const { id } of watches) {
    const run = await runWatch(store, id, options.watch !== undefined, options);
    if (run) runs.push(run);
  }
  return runs;
}
