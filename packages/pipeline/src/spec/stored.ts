// A known site: which one a name means, and how it is scraped.
import type { Site, StoredTable } from '@ternary/store';
import { OperationError } from '../operations/errors.js';
import { webAddressOf } from '../web-address.js';
import type { ScrapeSpec } from './spec.js';

/** Enough to see what the database holds. */
const SITES_NAMED = 5;

/** A site that a library scraped has no stored spec. If its address is its start URLs, those are one. */
export async function specOf(site: Site): Promise<ScrapeSpec> {
  const urls = site.address.split(' ');
  return ((await site.spec()) as ScrapeSpec | null) ?? (urls.every((url) => /^https?:\/\//.test(url)) ? { urls } : {});
}

/**
 * By its address, else by a part of the address that only it has, else by its id. Digits can be one site's part and
 * another's id. `mustBeSure` refuses those, for work that changes the site.
 */
export function siteNamed(sites: readonly Site[], name: string, where = 'The database', mustBeSure = false): Site {
  const exact = sites.filter(({ address }) => address === name || address === webAddressOf(name));
  const byPart = sites.filter(({ address }) => address.includes(name));
  const byId = sites.filter(({ id }) => /^\d+$/.test(name) && id === Number(name));
  const alone = byPart.length === 1 ? [...new Set([...byPart, ...(mustBeSure ? byId : [])])] : [];
  const found = [exact, alone, byId].find((each) => each.length > 0) ?? byPart;
  if (found.length === 1) return found[0];
  const choices = (found.length > 0 ? found : sites).slice(0, SITES_NAMED).map(({ address }) => address);
  const advice = choices.length > 0 ? `Name one such as ${choices.join(' or ')}.` : 'Scrape one first.';
  throw found.length > 0
    ? new OperationError('several-sites', `${name} could be several sites. ${advice}`)
    : new OperationError('not-found', `${where} has no site ${name}. ${advice}`);
}

export function tableNamed(tables: readonly StoredTable[], name: string): StoredTable {
  const table = tables.find((each) => each.name === name);
  if (table) return table;
  const choice = tables.length > 0 ? `Choose from ${tables.map((each) => each.name).join(', ')}.` : 'It has none yet.';
  throw new OperationError('not-found', `There is no table ${name}. ${choice}`);
}
