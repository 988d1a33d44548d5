import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { readdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { withScratch } from './scratch.js';

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Removes what processes that were killed had written of this file. */
async function removePartials(target: string): Promise<void> {
  for (const name of await readdir(dirname(target))) {
    const [, of, pid] = /^(.*)\.(\d+)\.partial$/s.exec(name) ?? [];
    if (of === basename(target) && !isRunning(Number(pid))) await rm(join(dirname(target), name));
  }
}

/** Replaces the file in one step, so that a failure leaves the old one whole. */
export async function replaceFile(path: string, content: string | AsyncIterable<string | Uint8Array>): Promise<void> {
  // A pipe or a device, such as /dev/stdout, is written to and must not be replaced.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFile(path, content);
  mkdirSync(dirname(path), { recursive: true });
  const target = existsSync(path) ? realpathSync(path) : path;
  // Litter that cannot be removed is no reason to fail.
  await removePartials(target).catch(() => {});
  const partial = `${target}.${process.pid}.partial`;
  await withScratch(partial, async () => {
    await writeFile(partial, content, { flush: true });
    await rename(partial, target);
  });
}
