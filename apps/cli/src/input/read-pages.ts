import { createReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Fetcher } from '@ternary/crawler';
import { isWarcFile } from '@ternary/export';
import { type Arrival, fetchOnePage, type PageFile } from '@ternary/pipeline';
import { openFetcher } from '@ternary/pipeline/internal';
import { systemReason } from '../failure.js';
import type { FetchFlags } from '../fetch-flags.js';
import type { LimitFlags } from '../flags.js';
import { tell, tellWarnings } from '../terminal/messages.js';
import { worded } from '../terminal/option-flags.js';
import { fetchingOf } from './fetching.js';
import { type Location, missingMessage } from './locations.js';

/** Most pages come in one read of this size. */
const READ_BYTES = 256 * 1024;

/** Names that mean another file in another process, such as /dev/stdin. */
const OWN_DESCRIPTOR = /^\/(dev\/(std|fd\/)|proc\/)/;

/** One arrival for each location, or for each page of an archive, in order, read only when asked for. */
export function readPages(locations: readonly Location[], flags: FetchFlags & LimitFlags): AsyncGenerator<Arrival> {
  return arrivalsOf<never>(locations, flags, () => undefined);
}

/** The same, but ordinary files are left for whoever extracts them to read. */
export function listPages(
  locations: readonly Location[],
  flags: FetchFlags & LimitFlags,
): AsyncGenerator<Arrival | PageFile> {
  return arrivalsOf(locations, flags, ({ kind, source, url }, queued): PageFile | undefined => {
    const bytes = kind === 'file' && !OWN_DESCRIPTOR.test(source) ? sizeOf(source) : undefined;
    if (bytes === undefined || bytes > flags.maxPageSize) return undefined;
    return { type: 'file', source, url, bytes, contentType: contentTypeOf(source), queued };
  });
}

function sizeOf(path: string): number | undefined {
  try {
    const entry = statSync(path);
    return entry.isFile() ? entry.size : undefined;
  } catch {
    return undefined;
  }
}

function contentTypeOf(path: string): string | undefined {
  return /\.xml$/i.test(path) ? 'application/xml' : undefined;
}

function createFetcher(urls: readonly string[], flags: FetchFlags & LimitFlags): Promise<Fetcher> {
  const { spec, environment } = fetchingOf(urls, flags);
  return openFetcher(spec, environment, (warning) => tellWarnings([worded(warning)]));
}

async function* arrivalsOf<Unread>(
  locations: readonly Location[],
  flags: FetchFlags & LimitFlags,
  leaveUnread: (location: Location, queued: number) => Unread | undefined,
): AsyncGenerator<Arrival | Unread> {
  const urls = locations.flatMap(({ kind, source, withPassword }) => (kind === 'url' ? (withPassword ?? source) : []));
  let fetcher: Fetcher | undefined;
  try {
    for (const [index, location] of locations.entries()) {
      if (location.kind === 'file' && isWarcFile(location.source)) {
        yield* (await import('./archive.js')).pagesOfArchive(location.source, flags.maxPageSize);
        continue;
      }
      const queued = locations.length - index - 1;
      const unread = leaveUnread(location, queued);
      if (unread) {
        yield unread;
        continue;
      }
      let arrival: Arrival;
      if (location.kind === 'url') {
        fetcher ??= await createFetcher(urls, flags);
        arrival = await fetchOnePage(location.source, { fetcher, maxRedirects: flags.maxRedirects });
      } else {
        arrival = await readLocal(location, flags.maxPageSize);
      }
      if (arrival.type !== 'page') {
        yield arrival;
        continue;
      }
      if (index === 0 && location.kind === 'url') (await import('./shell-hint.js')).hintAtShell(arrival.page, flags);
      const page = { url: location.url, ...arrival.page, examples: location.examplesFor?.(arrival.page) };
      yield { type: 'page', page, queued };
    }
  } finally {
    await fetcher?.close();
  }
}

/** Counts bytes as they come, because a pipe has no size to ask for and need not end. */
export async function readLocal({ kind, source }: Location, maxBytes: number, subject = 'The page'): Promise<Arrival> {
  const unreadable = (reason: string, message: string, option?: string): Arrival => ({
    type: 'unreadable',
    source,
    reason,
    message,
    option,
  });
  if (kind === 'stdin' && process.stdin.isTTY) tell('Reading from standard input. End it with Ctrl-D.');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: Readable = kind === 'stdin' ? process.stdin : createReadStream(source, { highWaterMark: READ_BYTES });
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > maxBytes) {
        const limit = `${maxBytes.toLocaleString('en')} bytes`;
        return unreadable(
          'page-too-large',
          `${subject} is larger than ${limit}. Raise the size limit to read it.`,
          'maxBytes',
        );
      }
      chunks.push(chunk);
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return unreadable('missing-file', missingMessage(source));
    return unreadable('unreadable-file', `Cannot read ${source}: ${systemReason(error)}.`);
  }
  return { type: 'page', page: { source, content: Buffer.concat(chunks), contentType: contentTypeOf(source) } };
}
