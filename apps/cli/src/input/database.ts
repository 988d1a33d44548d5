// The content database, and which of its sites an argument means.
import { resolve } from 'node:path';
import { siteNamed, webAddressOf } from '@ternary/pipeline/internal';
import { isPostgresUrl, openStore, type Site, type Store, StoreError } from '@ternary/store';
import { CliError } from '../failure.js';
import type { DbFlags } from '../flags.js';
import { tell, tellWarnings } from '../terminal/messages.js';
import { localPath } from './locations.js';

/** What a URL or a path is called in the database. A password is no part of it. */
export function addressOf(argument: string): string {
  const path = localPath(argument);
  return path === undefined ? webAddressOf(argument) : resolve(path);
}

/** Without `isFlag`, the database was an argument of its own, and advice about --db would mislead. */
export async function withStore<T>(
  db: string,
  create: boolean,
  work: (store: Store) => Promise<T>,
  { isFlag = true }: { isFlag?: boolean } = {},
): Promise<T> {
  const store = await openStore(db, { create, onOutage: (message) => tellWarnings([message]) }).catch((error) => {
    if (
      !isFlag ||
      !(error instanceof StoreError) ||
      error.code === 'disk-full' ||
      error.code === 'unsupported-database' ||
      (isPostgresUrl(db) && error.code !== 'no-database')
    )
      throw error;
    const advice =
      error.code === 'no-database' ? 'Scrape a site first, or name it with --db.' : '--db names the database.';
    throw new CliError('failed', `${error.message} ${advice}`, { cause: error });
  });
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

/** The sites that have pages, or a run under way, the one with the latest run first. */
export async function sitesIn(store: Store): Promise<Site[]> {
  const sites: { site: Site; at: string }[] = [];
  for (const site of await store.sites()) {
    const runs = await site.runs();
    const isEmpty =
      runs.every(({ stage }) => stage === 'abandoned') && (await site.pageCount(runs[0]?.number ?? 1)) === 0;
    if (!isEmpty) sites.push({ site, at: runs[0].startedAt });
  }
  if (sites.length === 0) {
    const waiting = /^postgres/.test(store.name) ? ' A distributed scrape shows once a worker has started on it.' : '';
    throw new CliError('failed', `${store.name} holds no site yet. Scrape one first.${waiting}`);
  }
  return sites.sort((a, b) => b.at.localeCompare(a.at)).map(({ site }) => site);
}

/** By its path, or as `siteNamed` has it. */
export function siteAmong(sites: readonly Site[], argument: string, db: string, mustBeSure = false): Site {
  return sites.find(({ address }) => address === addressOf(argument)) ?? siteNamed(sites, argument, db, mustBeSure);
}

/** `SITE` or `SITE#TABLE` as the pipeline takes it, where SITE may be a path from here. */
export async function placeCalled(store: Store, argument: string): Promise<string> {
  const [, site, table = ''] = /^(.*?)(#[^#/]+)?$/s.exec(argument) ?? [];
  const known = site ? (await store.sites()).find(({ address }) => address === addressOf(site)) : undefined;
  return known ? known.address + table : argument;
}

/** One to remove or scrape again, also if it has no pages. */
export async function siteCalled(store: Store, argument: string): Promise<Site> {
  return siteAmong(await store.sites(), argument, store.name, true);
}

/** Works on the site that the argument names, or else on the one that was scraped last. */
export function withSite<T>(
  argument: string | undefined,
  { db }: DbFlags,
  work: (site: Site) => Promise<T>,
): Promise<T> {
  return withStore(db, false, async (store) => {
    const sites = await sitesIn(store);
    if (argument === undefined && sites.length > 1)
      tell(`Of ${sites.length} sites, this is the latest: ${sites[0].address}`);
    const tables = sites.some(({ address }) => address.includes(argument ?? '')) ? [] : await sites[0].tables();
    if (tables.some(({ name }) => name === argument))
      throw new CliError(
        'failed',
        `${argument} is a table, not a site. For export and diff, write --table ${argument}.`,
      );
    return work(argument === undefined ? sites[0] : siteAmong(sites, argument, store.name));
  });
}

/** The same, as the site is at one moment, whatever a scrape publishes meanwhile. */
export function withSnapshot<T>(
  argument: string | undefined,
  flags: DbFlags,
  read: (site: Site) => Promise<T>,
): Promise<T> {
  return withSite(argument, flags, (site) => site.snapshot(read));
}
