// The pages in files, folders and archives, as a site.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { isWarcFile } from '@ternary/export';
import { archivedPages } from './archive.js';
import type { Arrival } from './arrival.js';
import { pagesIn } from './folder.js';
import { readPageFile } from './page-file.js';
import { type Source, savedPages } from './source.js';

/** As a crawl has it. */
const DEFAULT_MAX_PAGES = 1000;

async function* arrivalsOf(files: readonly string[], maxPages: number): AsyncGenerator<Arrival> {
  const message = `The limit of ${maxPages} pages was reached.`;
  const pastLimit = (source: string): Arrival => ({
    ...{ type: 'skipped', source, message },
    ...{ reason: 'page-limit', option: 'maxPages' },
  });
  let pages = 0;
  for (const source of files) {
    if (!isWarcFile(source))
      yield ++pages > maxPages ? pastLimit(source) : readPageFile({ type: 'file', source, bytes: 0 });
    else
      for await (const arrival of archivedPages(source))
        yield arrival.type === 'page' && ++pages > maxPages ? pastLimit(arrival.page.source) : arrival;
  }
}

/** Results are named by the `paths` as they are given. */
export function savedFiles(paths: readonly string[], address: string, maxPages: number = DEFAULT_MAX_PAGES): Source {
  const files = () => paths.flatMap((path) => (statSync(path).isDirectory() ? pagesIn(path) : path));
  const identityOf = (source: string) => (/^https?:\/\//i.test(source) ? source : resolve(source));
  return savedPages(address, () => arrivalsOf(files(), maxPages), identityOf);
}
