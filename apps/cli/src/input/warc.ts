import { isWarcFile, readWarcFile, type WarcReason } from '@ternary/export';
import type { Arrival } from '@ternary/pipeline';
import { systemReason } from '../failure.js';
import type { LimitFlags } from '../flags.js';

/** For these a page is lost. For the other reasons there never was one. */
const LOSSES: ReadonlySet<WarcReason> = new Set(['too-large', 'truncated', 'bad-encoding', 'damaged-archive']);

/** Judged by the file's bytes, whatever its name. */
export function isWarc(path: string): boolean {
  return isWarcFile(path);
}

/** An arrival for each capture in the archive, named by the address that it was captured from. */
export async function* readWarc(path: string, flags: LimitFlags): AsyncGenerator<Arrival> {
  try {
    for await (const entry of readWarcFile(path, { maxBytes: flags.maxPageSize })) {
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
    const message = `Cannot read ${path}: ${systemReason(error)}.`;
    yield { type: 'unreadable', source: path, reason: 'unreadable-file', message };
  }
}
