// The pages in files, folders and archives, as a site.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { isWarcFile } from '@ternary/export';
import { archivedPages } from './archive.js';
import type { Arrival } from './arrival.js';
import { pagesIn } from './folder.js';
import { readPageFile } from './page-file.js';
import { expandPatterns } from './patterns.js';
import { DEFAULT_MAX_PAGES, type Source, savedPages } from './source.js';

interface SavedFile {
  readonly source: string;
  /** Where it was saved from. */
  readonly url?: string;
}

interface FileReader<File> {
  isArchive(file: File): boolean;
  read(file: File): Arrival | Promise<Arrival>;
}

/** The pages of files and archives. Those past `maxPages` are skipped, and such a file is not read. */
export async function* savedArrivals<File extends SavedFile>(
  files: readonly File[],
  { isArchive, read }: FileReader<File>,
  { maxPages = DEFAULT_MAX_PAGES, maxBytes }: { maxPages?: number; maxBytes?: number },
): AsyncGenerator<Arrival> {
  const message = `The limit of ${maxPages} pages was reached.`;
  const pastLimit = (source: string): Arrival => ({
    ...{ type: 'skipped', source, message },
    ...{ reason: 'page-limit', option: 'maxPages' },
  });
  let pages = 0;
  for (const [nth, file] of files.entries()) {
    if (isArchive(file)) {
      for await (const arrival of archivedPages(file.source, { maxBytes }))
        yield arrival.type === 'page' && ++pages > maxPages ? pastLimit(arrival.page.source) : arrival;
      continue;
    }
    const arrival = ++pages > maxPages ? pastLimit(file.source) : await read(file);
    const queued = Math.min(files.length - nth - 1, maxPages - pages);
    yield arrival.type === 'page' ? { ...arrival, page: { url: file.url, ...arrival.page }, queued } : arrival;
  }
}

const FROM_DISK: FileReader<SavedFile> = {
  isArchive: ({ source }) => isWarcFile(source),
  read: ({ source }) => readPageFile({ type: 'file', source, bytes: 0 }),
};

/** Results are named by the `paths` as they are given. */
export function savedFiles(paths: readonly string[], address: string, maxPages?: number): Source {
  const files = () =>
    expandPatterns(paths)
      .flatMap((path) => (statSync(path).isDirectory() ? pagesIn(path) : path))
      .map((source) => ({ source }));
  const identityOf = (source: string) => (/^https?:\/\//i.test(source) ? source : resolve(source));
  return savedPages(address, () => savedArrivals(files(), FROM_DISK, { maxPages }), identityOf);
}
