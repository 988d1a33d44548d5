// The pages of each template of some labelled sites, with the values that a person wanted from them.
//
// A site has a truth.json whose `pages` give each page's `values` or `records`. The pages are files under `pages`, or
// else the captures of site.warc; then each has its `kind`, and `kinds` give the names that its fields may have.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readWarcFile } from '../../export/src/index.js';
import { foldOf, siteOf } from '../../page/training/examples.js';
import { groupBy, spread } from '../src/collections.js';
import type { Page } from '../src/view/parsed-page.js';

/** As many pages as a person saves by hand, and as a scrape learns from. */
const PAGES = { saved: 5, crawled: 16, least: 2 };

export type Values = Readonly<Record<string, readonly string[]>>;

interface Truth {
  readonly url?: string;
  readonly kind?: string;
  readonly values?: Values;
  readonly records?: readonly Values[];
}

export interface Template {
  readonly name: string;
  /** The name of its folder of sites. */
  readonly set: string;
  /** Sites that one program made are one group, and are never split between fitting and testing. */
  readonly group: string;
  /** That of its site where the kinds are fitted, so that both models are tested on the same sites. */
  readonly fold: number;
  readonly names: Readonly<Record<string, readonly string[]>>;
  pages(): Promise<(Page & Truth)[]>;
}

async function capturesOf(archive: string): Promise<Map<string, Uint8Array>> {
  const captures = new Map<string, Uint8Array>();
  for await (const entry of readWarcFile(archive))
    if (entry.type === 'page') captures.set(decodeURI(entry.page.url), entry.page.content);
  return captures;
}

function templatesOf(folder: string, site: string): Template[] {
  const truth = JSON.parse(readFileSync(join(folder, site, 'truth.json'), 'utf8'));
  const all = Object.entries<Truth>(truth.pages).sort(([a], [b]) => (a < b ? -1 : 1));
  const [set, archive] = [basename(folder), join(folder, site, 'site.warc')];
  if (!existsSync(archive)) {
    const group = site.replace(/-\d{4}$/, '');
    const fold = foldOf(siteOf(all[0][1].url ?? group));
    const templateOf = (used: typeof all, ofSet: string): Template => {
      const read = async () =>
        used.map(([name, page]) => ({ ...page, content: readFileSync(join(folder, site, 'pages', name)) }));
      return { name: site, set: ofSet, group, fold, names: {}, pages: read };
    };
    const used = all.slice(0, Math.min(PAGES.saved, Math.max(PAGES.least, all.length - 1)));
    if (used.length < PAGES.least) return [];
    // Two pages have more in common by chance, and the models must know that case too.
    const hasFewer = used.length > PAGES.least && !all[0][1].records;
    return [templateOf(used, set), ...(hasFewer ? [templateOf(all.slice(-PAGES.least), `${set}, two pages`)] : [])];
  }
  return [...groupBy(all, ([, { kind }]) => kind)].flatMap(([kind, own]) => {
    if (!kind) return [];
    const fields = Object.entries<{ names: string[] }>(truth.kinds[kind].fields);
    const read = async () => {
      const captures = await capturesOf(archive);
      return spread(own, PAGES.crawled).map(([url, page]) => ({
        ...page,
        url,
        content: captures.get(decodeURI(url)) as Uint8Array,
      }));
    };
    const names = Object.fromEntries(fields.map(([field, { names }]) => [field, names]));
    const [group] = site.split('-');
    return { name: `${site} ${kind}`, set, group, fold: foldOf(group), names, pages: read };
  });
}

export function templatesIn(folders: readonly string[]): Template[] {
  return folders.flatMap((folder) =>
    readdirSync(folder)
      .sort()
      .flatMap((site) => templatesOf(folder, site)),
  );
}
