// Adding watches, looking at them, and the like.
import { randomUUID } from 'node:crypto';
import type { Store } from '@ternary/store';
import type { StoredWatch } from '@ternary/store/internal';
import { worthBeside } from '../compare/rates.js';
import { OperationError } from '../operations/errors.js';
import { columnsIn, priceIn, rowFieldsOf } from '../rows/cells.js';
import { parseCondition, whyNever } from '../rows/conditions.js';
import { placeNamed, type RowTable, rowTableOf, shopNamed } from '../rows/tables.js';
import { admit, type Environment, privateAddressError } from '../spec/environment.js';
import { specOf } from '../spec/stored.js';
import { headsOf, type SendOptions, send } from './deliver.js';
import { atomOf } from './feed.js';
import { type Message, summaryOf } from './message.js';
import { nextTime, type Schedule } from './schedule.js';
import type { Health, Memory, Settings } from './settings.js';
import { keyOf, newSecret, parseTarget, shownTarget } from './targets.js';

const FEED_ENTRIES = 50;
const MIN_SECRET_LENGTH = 16;

export interface NewWatch extends Schedule {
  readonly name: string;
  /** Each is a site that has been scraped, or `SITE#TABLE`. */
  readonly sites: readonly (string | number)[];
  /** Conditions, any of which makes an event. Default: `changed`, `added` and `removed`. */
  readonly when?: readonly string[];
  /** E-mail addresses and webhooks. Without any, its messages are only in its log and its feed. */
  readonly to?: readonly string[];
  /** Signs webhooks. Default: a random one, which nobody knows. */
  readonly secret?: string;
  readonly rates?: Readonly<Record<string, number>>;
  /** Whether to repair a table whose site has changed its design. Default: true. */
  readonly repair?: boolean;
}

/** It has no secret. */
export interface Watch
  extends Schedule,
    Pick<StoredWatch, 'id' | 'name' | 'isPaused' | 'isRunning' | 'dueAt' | 'ranAt'> {
  readonly sites: readonly {
    readonly site: number;
    readonly address: string | null;
    readonly table: string;
    readonly health: Health;
  }[];
  readonly when: readonly string[];
  /** Each with the number of messages that wait for it, and why the last try failed. */
  readonly to: readonly { readonly target: string; readonly waiting: number; readonly failure: string | null }[];
}

export interface SentMessage extends Message {
  readonly deliveries: readonly {
    readonly target: string;
    readonly hasArrived: boolean;
    readonly tries: number;
    readonly failure: string | null;
  }[];
}

/** A number is an id. */
export async function watchNamed(store: Store, name: string | number): Promise<StoredWatch> {
  const all = await store.watches().list();
  const watch = all.find((each) => each.name === name) ?? all.find(({ id }) => String(id) === String(name));
  if (watch) return watch;
  const choice = all.length > 0 ? `Choose from ${all.map((each) => each.name).join(', ')}.` : 'There are none yet.';
  throw new OperationError('not-found', `There is no watch ${name}. ${choice}`);
}

export async function viewOf(
  store: Store,
  { id, name, isPaused, isRunning, dueAt, ranAt, ...watch }: StoredWatch,
): Promise<Watch> {
  const [{ every, cron, timezone, when, ...settings }, memory] = [watch.settings as Settings, watch.memory as Memory];
  const [sites, outbox] = [await store.sites(), await store.watches().outbox(id)];
  return {
    ...{ id, name, isPaused, isRunning, dueAt, ranAt, every, cron, timezone, when },
    sites: settings.sites.map(({ site, table }) => ({
      site,
      table,
      address: sites.find((each) => each.id === site)?.address ?? null,
      health: memory.sites[site]?.health ?? 'ok',
    })),
    to: settings.targets.map((target, nth) => ({
      target: shownTarget(target),
      waiting: outbox.filter((delivery) => delivery.target === nth).length,
      failure: headsOf(outbox).find((delivery) => delivery.target === nth)?.failure ?? null,
    })),
  };
}

/** Refuses what could never work or never tell of anything. It tells of what happens from now on, and is due at once. */
export async function addWatch(store: Store, watch: NewWatch, environment: Environment = {}): Promise<Watch> {
  const { name, every, cron, rates, repair = true, secret = newSecret() } = watch;
  const invalid = (message: string, option: string) => new OperationError('invalid-request', message, option);
  if (!/^\p{L}[\p{L}\p{N} ._-]{0,63}$/u.test(name))
    throw invalid('A name starts with a letter, and has up to 64 letters, digits, spaces, dots and hyphens.', 'name');
  if (keyOf(secret).length < MIN_SECRET_LENGTH)
    throw invalid(
      `A secret has ${MIN_SECRET_LENGTH} characters or more, or as many bytes in base64 after whsec_. Give a longer one, or none.`,
      'secret',
    );
  if (every !== undefined && cron !== undefined)
    throw invalid('Give an interval or a cron schedule, not both.', 'cron');
  if (watch.timezone !== undefined && cron === undefined)
    throw invalid('A time zone goes with a cron schedule.', 'timezone');
  const schedule =
    cron === undefined
      ? { every: every ?? '1d' }
      : { cron, timezone: watch.timezone ?? Intl.DateTimeFormat().resolvedOptions().timeZone };
  const [now, targets] = [new Date(), (watch.to ?? []).map(parseTarget)];
  const first = nextTime(schedule, now, now);
  const { mayReach } = await import('@ternary/crawler/internal');
  const closed = targets
    .flatMap(({ kind, address }) => (kind === 'email' ? [] : new URL(address).hostname))
    .find((host) => !mayReach(host, { named: environment.allowPrivate === true }));
  if (closed) throw privateAddressError(closed);

  const tables = new Map<number, RowTable>();
  for (const each of watch.sites) {
    const { site, table } = await placeNamed(store, each);
    if (tables.has(site.id))
      throw invalid(`${site.address} is named twice. A watch has one table of each site.`, 'sites');
    await admit({ address: site.address, spec: await specOf(site) }, environment).catch((error: Error) => {
      // Its words are about "the site".
      if (watch.sites.length > 1) error.message = `${site.address} cannot be watched. ${error.message}`;
      throw error;
    });
    tables.set(site.id, await rowTableOf(store, site, table));
  }
  const all = [...tables.values()];
  if (all.length === 0) throw invalid('Give a site to watch.', 'sites');
  const when = watch.when?.length ? watch.when : ['changed', 'added', 'removed'];
  const prices = all.map(({ rows, roles }) => rows.flatMap(({ cells }) => priceIn(cells, roles) ?? []));
  const mine = when.map(parseCondition).flatMap((condition, nth) => {
    const causes = all.map(({ roles, table }, shop) =>
      whyNever(
        condition,
        roles,
        columnsIn(rowFieldsOf(table.wrapper)).map(([path]) => path),
        prices[shop],
      ),
    );
    if (causes.every(Boolean))
      throw invalid(`"${when[nth]}" can never be met: ${all[0].table.name} has ${causes[0]}.`, 'when');
    if (condition.kind !== 'undercut') return [];
    if (all.length < 2) throw invalid('To be undercut takes another shop. Watch yours and at least one more.', 'sites');
    const [first, ...others] = prices.flatMap((own) => own.slice(0, 1));
    const odd = others.find((price) => worthBeside(price, first, rates) === undefined);
    if (odd)
      throw invalid(
        `The shops' prices are in ${first.currency ?? 'none'} and ${odd.currency ?? 'none'}. Give the rate of each.`,
        'rates',
      );
    return shopNamed(
      all.map(({ site }) => site),
      condition.shop,
      'The watch',
    ).id;
  });
  const sites = all.map(({ site, table }) => ({ site: site.id, table: table.name }));
  const settings: Settings = {
    ...schedule,
    sites,
    when,
    mine,
    targets,
    secret,
    rates,
    repair,
    publicOnly: !environment.allowPrivate,
  };
  const memory: Memory = {
    sites: Object.fromEntries(all.map(({ site, version }) => [site.id, { told: version, health: 'ok' }])),
    undercuts: {},
  };
  if ((await store.watches().list()).length === 0) store.keepPrivate();
  if (!(await store.watches().add({ name, settings, memory, dueAt: (cron === undefined ? now : first).toISOString() })))
    throw invalid(`There is a watch called ${name}. Remove it, or choose another name.`, 'name');
  return viewOf(store, await watchNamed(store, name));
}

export async function listWatches(store: Store): Promise<Watch[]> {
  const views: Watch[] = [];
  for (const watch of await store.watches().list()) views.push(await viewOf(store, watch));
  return views;
}

/** What happens while it is paused is told when it goes on. */
export async function pauseWatch(store: Store, name: string | number, isPaused = true): Promise<Watch> {
  const watch = await watchNamed(store, name);
  await store.watches().setPaused(watch.id, isPaused);
  return viewOf(store, { ...watch, isPaused });
}

/** With its messages, also those that still wait. */
export async function removeWatch(store: Store, name: string | number): Promise<Watch> {
  const watch = await viewOf(store, await watchNamed(store, name));
  await store.watches().remove(watch.id);
  return watch;
}

/** Sends each target a test, once. Nothing is scraped or stored. */
export async function testWatch(
  store: Store,
  name: string | number,
  options: SendOptions = {},
): Promise<{ target: string; failure: string | null }[]> {
  const watch = await watchNamed(store, name);
  const settings = watch.settings as Settings;
  const events = [{ kinds: ['test'] as const, site: watch.name, url: '', message: 'Its messages will arrive here.' }];
  const message = {
    id: randomUUID(),
    watch: watch.name,
    at: new Date().toISOString(),
    summary: summaryOf(watch.name, events),
    events,
  };
  return Promise.all(
    settings.targets.map(async (target) => ({
      target: shownTarget(target),
      failure: (await send(target, message, settings, options)) ?? null,
    })),
  );
}

/** The latest first. */
export async function messagesOf(
  store: Store,
  name: string | number,
  limit: number = FEED_ENTRIES,
): Promise<SentMessage[]> {
  const { id, settings } = await watchNamed(store, name);
  return (await store.watches().messages(id, limit)).map(({ body, deliveries }) => ({
    ...(body as Message),
    deliveries: deliveries.map(({ target, dueAt, tries, failure }) => ({
      target: shownTarget((settings as Settings).targets[target]),
      hasArrived: dueAt === null,
      tries,
      failure,
    })),
  }));
}

export async function feedOf(store: Store, name: string | number): Promise<string> {
  return atomOf((await watchNamed(store, name)).name, await messagesOf(store, name));
}
