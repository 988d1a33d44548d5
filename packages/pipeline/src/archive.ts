import { readWarcFile, type WarcOptions, type WarcReason } from '@ternary/export';
import type { Arrival } from './arrival.js';
import { unreadableFile } from './page-file.js';

/** For these a page is lost. For the other reasons there never was one. */
const LOSSES: ReadonlySet<WarcReason> = new Set(['page-too-large', 'truncated', 'bad-encoding', 'damaged-archive']);

/** An arrival for each capture in a WARC file, named by the address that it was captured from. */
export async function* archivedPages(path: string, options: WarcOptions = {}): AsyncGenerator<Arrival> {
  try {
    for await (const entry of readWarcFile(path, options)) {
      if (entry.type === 'page') {
        const { url, content, contentType } = entry.page;
        yield { type: 'page', page: { source: url, url, content, contentType } };
      } else {
        const { url = path, reason, message } = entry;
        yield { type: LOSSES.has(reason) ? 'failed' : 'skipped', source: url, reason, message };
      }
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    yield unreadableFile(path, error);
  }
}
