import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { withScratch } from './scratch.js';

/** Replaces the file in one step, so that a failure leaves the old one whole. */
export async function replaceFile(path: string, content: string | AsyncIterable<string | Uint8Array>): Promise<void> {
  // A pipe or a device, such as /dev/stdout, is written to and must not be replaced.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFile(path, content);
  mkdirSync(dirname(path), { recursive: true });
  const target = existsSync(path) ? realpathSync(path) : path;
  const partial = `${target}.${process.pid}.partial`;
  await withScratch(partial, async () => {
    await writeFile(partial, content, { flush: true });
    await rename(partial, target);
  });
}
