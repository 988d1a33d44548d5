// The pages of each template of some labelled sites, with the values that a person wanted from them.
//
// A site has a truth.json whose `pages` give each page's `values` or `records`. The pages are files under `pages`, or
// else the captures of site.warc; then each has its `kind`, and `kinds` give the names that its fields may have.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readWarcFile } from '../../export/src/index.js';
import { groupBy, spread } from '../src/collections.js';
import type { Page } from '../src/view/parsed-page.js';

/** As many pages as a person saves by hand, and as a scrape learns from. */
const PAGES = { saved: 5, crawled: 16 };

export type Values = Readonly<Record<string, readonly string[]>>;

interface Truth {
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
    const used = all.slice(0, Math.min(PAGES.saved, Math.max(2, all.length - 1)));
    const read = async () =>
      used.map(([name, page]) => ({ ...page, content: readFileSync(join(folder, site, 'pages', name)) }));
    return used.length > 1 ? [{ name: site, set, group: site.replace(/-\d{4}$/, ''), names: {}, pages: read }] : [];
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
    return { name: `${site} ${kind}`, set, group: site.split('-')[0], names, pages: read };
  });
}

export function templatesIn(folders: readonly string[]): Template[] {
  return folders.flatMap((folder) =>
    readdirSync(folder)
      .sort()
      .flatMap((site) => templatesOf(folder, site)),
  );
}
