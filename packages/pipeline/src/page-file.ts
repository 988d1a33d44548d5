// A page that is still on disk. Whoever extracts it reads it, so that it need not be copied between processes.
import { readFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import type { Arrival } from './arrival.js';

/** A regular file, which any process can open by the path in `source`. */
export interface PageFile {
  type: 'file';
  source: string;
  bytes: number;
  url?: string;
  contentType?: string;
  queued?: number;
}

export function readPageFile({ source, url, contentType }: PageFile): Arrival {
  try {
    return { type: 'page', page: { source, url, contentType, content: readFileSync(source) } };
  } catch (error) {
    return unreadableFile(source, error);
  }
}

export function unreadableFile(source: string, error: unknown): Arrival {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
  return { type: 'unreadable', source, reason: 'unreadable-file', message: `Cannot read ${source}: ${cause}.` };
}
