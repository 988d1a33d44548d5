// Reading sites, tables and records.
import type { Site as StoredSite } from '@ternary/store';
import type { Records, Result, Site, Table, Version, Wrapper } from '../api/types.js';
import { notFound } from '../refusal.js';
import type { Context, TableKey } from './context.js';
import { seedsOf, shapesOf, siteView } from './views.js';

export async function openDatabase(_: null, context: Context): Promise<null> {
  await context.store();
  return null;
}

export async function checkDatabase(_: null, context: Context): Promise<null> {
  await (await context.store()).siteById(0);
  return null;
}

/** A site is there from when its first job is, and has a run from when that starts. */
async function viewOf(site: StoredSite, context: Context): Promise<Site | undefined> {
  if ((await site.runs()).length > 0) return siteView(site);
  const [job] = await (await context.store()).jobs().list({ siteId: site.id, limit: 1 });
  if (!job) return undefined;
  const head = { id: site.id, address: site.address, isOnWeb: seedsOf(site) !== undefined, run: 0 };
  const state = job.state === 'open' ? 'running' : 'failed';
  return { ...head, state, startedAt: job.createdAt, finishedAt: null, pages: 0, queued: 0, misses: [], tables: [] };
}

export async function listSites(_: null, context: Context): Promise<Site[]> {
  const sites: Site[] = [];
  for (const site of await (await context.store()).sites()) {
    const view = await viewOf(site, context);
    const isEmpty = view?.state === 'failed' && view.pages === 0 && view.tables.length === 0;
    if (view && !isEmpty) sites.push(view);
  }
  return sites.sort((a, b) => b.startedAt.localeCompare(a.startedAt));
}

export async function site({ site: id }: { site: number }, context: Context): Promise<Site> {
  const view = await viewOf(await context.site(id), context);
  if (!view) throw notFound(`There is no site ${id}.`);
  return view;
}

export async function table(key: TableKey, context: Context): Promise<Table> {
  const { site: owner, table: stored } = await context.table(key);
  const [summary] = (await siteView(owner)).tables.filter(({ name }) => name === stored.name);
  return { ...summary, fields: shapesOf(stored.wrapper.fields) };
}

export async function records(
  { offset, limit, status, ...key }: TableKey & { offset: number; limit: number; status?: Result['status'] },
  context: Context,
): Promise<Records> {
  const found =
    key.table === 'unmatched' ? { site: await context.site(key.site), table: null } : await context.table(key);
  const stretch = await found.site.browse({ table: found.table, offset, limit, status });
  return {
    records: stretch.records.map(({ pageId, result }) => ({ page: pageId, ...result })),
    offset,
    total: stretch.total,
  };
}

export async function versions(key: TableKey, context: Context): Promise<Version[]> {
  const found = await context.table(key);
  return (await found.site.versions(found.table)).map(({ version, origin, versionRun, createdAt, wrapper }) => ({
    version,
    origin,
    run: versionRun,
    createdAt,
    fields: shapesOf(wrapper.fields),
  }));
}

export async function wrapper(
  { version, ...key }: TableKey & { version?: number },
  context: Context,
): Promise<Wrapper> {
  const found = await context.table(key);
  if (version === undefined) return found.table.wrapper;
  const chosen = (await found.site.versions(found.table)).find((each) => each.version === version);
  if (!chosen) throw notFound(`${key.table} has no version ${version}. Its latest is ${found.table.version}.`);
  return chosen.wrapper;
}
