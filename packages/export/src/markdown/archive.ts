// Markdown files as one ZIP archive, for where a folder cannot be given.
import { ExportError } from '../errors.js';
import { textEntry, zipWriter } from '../zip.js';

const TOO_LARGE = 'An archive holds up to 65,534 pages and 4 GB. Export one table at a time, or to a folder.';

export interface TextFile {
  /** With `/` between its parts. */
  readonly name: string;
  readonly text: string;
}

export async function* zipFiles(files: AsyncIterable<TextFile>): AsyncGenerator<Uint8Array> {
  const zip = zipWriter(() => new ExportError('archive-too-large', TOO_LARGE));
  for await (const { name, text } of files) yield* zip.add(textEntry(name, text));
  yield* zip.end();
}
