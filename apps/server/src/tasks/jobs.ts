// Jobs in the database: admitting, running and ending them.
import { applyWrapper, type WrapperChange as Change } from '@ternary/pipeline';
import type { Site } from '@ternary/store';
import type { JobLog, StoredJob } from '@ternary/store/internal';
import { editFields } from '@ternary/wrapper';
import type { FieldChange, Job, Notice, ScrapeRequest, WrapperChange } from '../api/types.js';
import { notFound, Refusal, refusalFor } from '../refusal.js';
import type { Context, TableKey } from './context.js';
import { admit, scrapeSite } from './scrape.js';
import { checkedWrapper } from './views.js';

type TableOrder = TableKey & ({ readonly wrapper: WrapperChange } | { readonly fields: FieldChange });

export type JobOrder = { readonly scrape: ScrapeRequest } | TableOrder;

export interface Ending extends Pick<Job, 'warnings' | 'error'> {
  readonly state: 'done' | 'failed' | 'cancelled';
}

function jobOf({ id, kind, siteId, address, state, createdAt, endedAt, outcome }: StoredJob): Job {
  const { warnings = [], error = null } = (outcome ?? {}) as Partial<Ending>;
  const head = { id, kind: kind as Job['kind'], site: siteId, address };
  return { ...head, state: state === 'open' ? 'queued' : state, createdAt, endedAt, progress: null, warnings, error };
}

async function logOf(context: Context): Promise<JobLog> {
  return (await context.store()).jobs();
}

async function checkFree(site: Site, log: JobLog): Promise<void> {
  const [open] = await log.list({ siteId: site.id, state: 'open' });
  if (open) throw new Refusal(409, 'busy', `Job ${open.id} is at work on this site. Wait for it, or cancel it.`);
}

/** A site is scraped again as it was the last time. What was asked for once, such as a repair, is not asked again. */
async function withLastOptions(request: ScrapeRequest, log: JobLog): Promise<ScrapeRequest> {
  const [last] = request.site === undefined ? [] : await log.list({ siteId: request.site, kind: 'scrape', limit: 1 });
  if (!last) return request;
  const { url, offline, repair, relearn, restart, ...lasting } = (await log.requestOf(last.id)) as ScrapeRequest;
  return { ...lasting, ...request };
}

async function changeFor(order: TableOrder, context: Context): Promise<Change> {
  const { name, version, wrapper } = (await context.table(order)).table;
  const { basedOn = version } = 'wrapper' in order ? order.wrapper : order.fields;
  if (basedOn !== version)
    throw new Refusal(
      409,
      'stale-version',
      `${name} has changed since version ${basedOn}. Look at version ${version} first.`,
    );
  if ('wrapper' in order)
    return { table: name, wrapper: checkedWrapper(order.wrapper.wrapper), origin: order.wrapper.origin ?? 'given' };
  const { rename, drop, keep } = order.fields;
  return {
    table: name,
    wrapper: editFields(wrapper, { rename, drop, keep }),
    origin: 'edited',
  };
}

export async function addJob(order: JobOrder, context: Context): Promise<Job> {
  const log = await logOf(context);
  if ('scrape' in order) {
    const request = await withLastOptions(order.scrape, log);
    const site = await admit(request, context);
    await checkFree(site, log);
    return jobOf(await log.add(site.id, 'scrape', request));
  }
  await checkFree(await context.site(order.site), log);
  return jobOf(await log.add(order.site, 'apply', await changeFor(order, context)));
}

export async function job({ id }: { id: number }, context: Context): Promise<Job> {
  const [stored] = await (await logOf(context)).list({ id });
  if (!stored) throw notFound(`There is no job ${id}.`);
  return jobOf(stored);
}

export async function listJobs(
  { site, isOpen, limit }: { site?: number; isOpen?: boolean; limit?: number },
  context: Context,
): Promise<Job[]> {
  return (await (await logOf(context)).list({ siteId: site, state: isOpen ? 'open' : undefined, limit })).map(jobOf);
}

export async function endJob({ id, state, ...outcome }: Ending & { id: number }, context: Context): Promise<Job> {
  await job({ id }, context);
  return jobOf(await (await logOf(context)).end(id, state, outcome));
}

async function runScrape(site: Site, { createdAt }: Job, asked: ScrapeRequest, warnings: Notice[], context: Context) {
  // The server may have other flags than the one that admitted it.
  await admit(asked, context);
  const [latest] = await site.runs();
  const isTakenUp = latest !== undefined && latest.startedAt >= createdAt;
  await scrapeSite(site, isTakenUp ? { ...asked, restart: false } : asked, warnings, context);
}

export async function runJob({ id }: { id: number }, context: Context): Promise<Ending> {
  context.report(null);
  const open = await job({ id }, context);
  const [site, request] = [await context.site(open.site), await (await logOf(context)).requestOf(id)];
  const warnings: Notice[] = [];
  try {
    if (open.kind === 'scrape') await runScrape(site, open, request as ScrapeRequest, warnings, context);
    else await applyWrapper(site, request as Change, { ...context.limits, onProgress: context.report });
    return { state: 'done', warnings, error: null };
  } catch (error) {
    const { status, code, message } = refusalFor(error);
    if (status === 500) throw error;
    return { state: 'failed', warnings, error: { code, message } };
  }
}
