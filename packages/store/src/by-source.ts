import { dirname, isAbsolute, normalize, resolve } from 'node:path';
import type { StoredRecord } from './records.js';
import type { Site } from './site.js';

/**
 * Finds a page's record by its `source`, and gives its URL or absolute path too. A file is stored under that path,
 * while its `source` is relative to wherever the scrape was run: the site's folder, or one above it.
 */
export async function findBySource(
  site: Site,
  source: string,
  run?: number,
): Promise<{ address: string; record: StoredRecord } | undefined> {
  if (URL.canParse(source) || isAbsolute(source) || !isAbsolute(site.address)) {
    const record = await site.recordAt(source, run);
    return record && { address: source, record };
  }
  for (let base = site.address; ; base = dirname(base)) {
    const address = resolve(base, source);
    const record = await site.recordAt(address, run);
    if (record && normalize(record.result.source ?? '') === normalize(source)) return { address, record };
    if (base === dirname(base)) return undefined;
  }
}
