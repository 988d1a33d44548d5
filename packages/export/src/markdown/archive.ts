// Markdown files as one ZIP archive, for where a folder cannot be given.
import { ExportError } from '../errors.js';
import { MAX_ENTRIES, textEntry, type ZipEntry, zip } from '../xlsx/zip.js';

/** The compressed files are held in memory until the last is there. */
const MAX_PACKED_BYTES = 256 * 2 ** 20;

export interface TextFile {
  /** With `/` between its parts. */
  readonly name: string;
  readonly text: string;
}

export async function* zipFiles(files: AsyncIterable<TextFile>): AsyncGenerator<Uint8Array> {
  const entries: ZipEntry[] = [];
  let bytes = 0;
  for await (const { name, text } of files) {
    const entry = textEntry(name, text);
    bytes += entry.segments[0]().length;
    if (entries.push(entry) > MAX_ENTRIES || bytes > MAX_PACKED_BYTES) {
      const limit = `${MAX_ENTRIES} pages and ${MAX_PACKED_BYTES / 2 ** 20} MiB`;
      throw new ExportError(
        'archive-too-large',
        `An archive holds up to ${limit}. Export one table at a time, or to a folder.`,
      );
    }
  }
  yield* zip(entries);
}
