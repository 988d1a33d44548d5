// Pages whose kinds are known.
//
// A site's folder has a truth.json. Beside a site.warc, that maps addresses under `pages` to `{kind, template}`, and names the
// `program` that made the site; pages of no kind are one-offs. Beside a folder `pages`, it maps file names to `{url}`, all of one kind.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readWarcFile } from '../../export/src/index.js';

export interface SitePage {
  readonly url?: string;
  readonly content: string | Uint8Array;
  readonly kind: string | null;
  /** Where one kind has several templates, as a blog's front page and its archive are both lists of posts. */
  readonly template?: string;
}

export interface Site {
  readonly name: string;
  /** Sites of one program are never split between fitting and testing. */
  readonly program: string;
  readonly pages: readonly SitePage[];
}

type Truth = Record<string, { url?: string; kind: string | null; template?: string; records?: object[] }>;

async function siteIn(folder: string, set: string): Promise<Site> {
  const { program = set, pages: truth }: { program?: string; pages: Truth } = JSON.parse(
    readFileSync(join(folder, 'truth.json'), 'utf8'),
  );
  const pages: SitePage[] = [];
  if (existsSync(join(folder, 'pages'))) {
    for (const [file, { url }] of Object.entries(truth))
      pages.push({ url: url ?? undefined, content: readFileSync(join(folder, 'pages', file)), kind: 'page' });
  } else {
    for await (const entry of readWarcFile(join(folder, 'site.warc'))) {
      if (entry.type !== 'page' || !truth[entry.page.url]) continue;
      const {
        kind,
        records = [],
        template = String(records.some((record) => 'excerpt' in record)),
      } = truth[entry.page.url];
      pages.push({ url: entry.page.url, content: entry.page.content, kind, template });
    }
  }
  return { name: basename(folder), program, pages };
}

/** Of lone pages that each have a `type`, the hosts that have several. Those of one type in one folder are taken for one template. */
function hostsIn(folder: string): Site[] {
  const truth: Record<string, { url: string; type: string }> = JSON.parse(
    readFileSync(join(folder, 'truth.json'), 'utf8'),
  ).pages;
  const hosts = new Map<string, string[]>();
  for (const [file, { url }] of Object.entries(truth))
    if (URL.canParse(url)) hosts.set(new URL(url).host, [...(hosts.get(new URL(url).host) ?? []), file]);
  const pageIn = (file: string): SitePage => {
    const { url, type } = truth[file];
    const template = /^\/[^/]+\/(?=.)/.exec(new URL(url).pathname)?.[0] ?? url;
    return {
      url,
      content: readFileSync(join(folder, 'pages', file)),
      kind: type.replace('collection', 'listing'),
      template,
    };
  };
  return [...hosts].flatMap(([name, files]) =>
    files.length > 1 ? { name, program: basename(folder), pages: files.map(pageIn) } : [],
  );
}

export async function* sitesIn(folders: readonly string[]): AsyncGenerator<Site> {
  for (const folder of folders) {
    if (existsSync(join(folder, 'truth.json'))) yield* hostsIn(folder);
    else for (const name of readdirSync(folder).sort()) yield await siteIn(join(folder, name), basename(folder));
  }
}
