// Which labelled sites a folder stands for.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { CliError } from '../failure.js';
import { missingMessage } from '../input/locations.js';

const LABELS_FILE = /^((labels|examples)\.(jsonl?|ya?ml|csv|tsv)|truth\.json)$/i;
const WAY_OUT = 'Put a labels.json, labels.yaml or labels.csv beside the pages';
/** Enough to show what the names look like. */
const NAMED_SITES = 5;

export interface SiteFolder {
  name: string;
  folder: string;
}

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();
const labelsIn = (folder: string) => readdirSync(folder).filter((name) => LABELS_FILE.test(name));

/** A site may keep the examples that it was taught from beside its labels. */
export function labelsFileOf(folder: string): string {
  const all = labelsIn(folder).sort();
  const proper = all.filter((name) => !/^examples/i.test(name));
  const names = proper.length > 0 ? proper : all;
  if (names.length === 1) return join(folder, names[0]);
  throw new CliError(
    'failed',
    names.length === 0
      ? `There are no labels in ${folder}. ${WAY_OUT}.`
      : `${folder} has both ${names.join(' and ')}. Keep one, or choose with --labels.`,
  );
}

function sitesIn(folder: string, hasLabels: boolean): SiteFolder[] {
  if (hasLabels || labelsIn(folder).length > 0) return [{ name: basename(resolve(folder)), folder }];
  const sites = readdirSync(folder)
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => ({ name, folder: join(folder, name) }))
    .filter((site) => isFolder(site.folder));
  if (sites.some((site) => labelsIn(site.folder).length > 0)) return sites;
  throw new CliError(
    'failed',
    `There are no labels in ${folder}, nor in its subfolders. ${WAY_OUT}, or name a file with --labels.`,
  );
}

export function findSites(folder: string, { labels, only = '' }: { labels?: string; only?: string }): SiteFolder[] {
  if (/^https?:\/\//i.test(folder))
    throw new CliError('usage', 'eval reads saved pages. Name the folder that has them.');
  if (!existsSync(folder)) throw new CliError('failed', missingMessage(folder));
  if (!isFolder(folder)) {
    throw new CliError('usage', `${folder} is a file. Name the folder of pages; --labels and --wrapper take files.`);
  }
  const sites = sitesIn(folder, labels !== undefined);
  const chosen = sites.filter(({ name }) => name.includes(only));
  if (chosen.length > 0) return chosen;
  const some = sites.slice(0, NAMED_SITES).map(({ name }) => name);
  const more = sites.length > NAMED_SITES ? ', …' : '';
  throw new CliError('usage', `No site has "${only}" in its name. There are: ${some.join(', ')}${more}`);
}
