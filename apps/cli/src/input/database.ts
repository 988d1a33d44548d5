// The content database, and which of its sites an argument means.
import { resolve } from 'node:path';
import { webAddressOf } from '@ternary/pipeline/internal';
import { isPostgresUrl, openStore, type Site, type Store, StoreError } from '@ternary/store';
import { CliError } from '../failure.js';
import type { DbFlags } from '../flags.js';
import { tell, tellWarnings } from '../terminal/messages.js';
import { localPath } from './locations.js';

/** Enough to see what the database holds. */
const SITES_NAMED = 5;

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
      (isPostgresUrl(db) && error.code !== 'no-database')
    )
      throw error;
    const advice =
      error.code === 'no-database' ? 'Scrape a site first, or name it with --db.' : '--db names the database.';
    throw new CliError('failed', `${error.message} ${advice}`);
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

/** The site with this address, or the only one that has it as a part. */
export function siteNamed(sites: readonly Site[], argument: string, db: string): Site {
  const exact = sites.filter(({ address }) => address === addressOf(argument));
  const found = exact.length > 0 ? exact : sites.filter(({ address }) => address.includes(argument));
  if (found.length === 1) return found[0];
  const choices = (found.length > 0 ? found : sites).slice(0, SITES_NAMED).map(({ address }) => `\n  ${address}`);
  const cause = found.length > 0 ? `${argument} could be several sites of ${db}` : `${db} has no site ${argument}`;
  throw new CliError('failed', `${cause}. Name one such as:${choices.join('')}`);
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
    return work(argument === undefined ? sites[0] : siteNamed(sites, argument, store.name));
  });
}
