import { readWarcFile, type WarcOptions, type WarcReason } from '@ternary/export';
import { hasPayloadDigest } from '@ternary/export/internal';
import type { Arrival } from './arrival.js';
import { unreadableFile } from './page-file.js';

/** For these a page is lost. For the other reasons the capture holds none. */
const LOSSES: ReadonlySet<WarcReason> = new Set(['page-too-large', 'truncated', 'bad-encoding', 'damaged-archive']);

function instantOf(date: string | undefined): string | undefined {
  const time = Date.parse(date ?? '');
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}

/** An arrival for each capture in a WARC file, named by the address that it was captured from. */
export async function* archivedPages(path: string, options: WarcOptions = {}): AsyncGenerator<Arrival> {
  try {
    for await (const entry of readWarcFile(path, options)) {
      if (entry.type === 'page') {
        const { url, content, contentType, fetchedAt } = entry.page;
        yield { type: 'page', page: { source: url, url, content, contentType, fetchedAt: instantOf(fetchedAt) } };
      } else {
        const { type: _, url = path, payloadDigest, fetchedAt, ...cause } = entry;
        const miss = { ...cause, type: LOSSES.has(cause.reason) ? 'failed' : 'skipped', source: url } as const;
        const isCopyOf = (content: Uint8Array) => !payloadDigest || hasPayloadDigest(content, payloadDigest);
        yield cause.reason === 'revisit' ? { ...miss, isCopyOf, fetchedAt: instantOf(fetchedAt) } : miss;
      }
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    yield unreadableFile(path, error);
  }
}
