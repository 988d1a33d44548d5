import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import { chunksOf, type Output } from '@ternary/export';
import type { Format } from '../flags.js';
import { clearProgress } from '../terminal/messages.js';

export function defaultFormat(): Format {
  return process.stdout.isTTY ? 'table' : 'jsonl';
}

/** As after `> products.csv`, but not a pipe or a file that is added to. */
export function printsNewFile(): boolean {
  // Node's `realpathSync` reads the buffer of the last plain stat. After a pipe's it follows no link, and imports fail under pnpm.
  const output = fstatSync(1, { bigint: true });
  return output.isFile() && output.size === 0n;
}

/** Writes results to standard output, waiting for a slow reader so that they do not pile up in memory. */
export async function print(output: Output): Promise<void> {
  for (const chunk of chunksOf(output)) {
    if (process.stdout.isTTY) clearProgress();
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
  }
}

export function printLines(lines: readonly string[]): Promise<void> {
  return print(lines.map((line) => `${line}\n`).join(''));
}

export function isText({ format }: { format?: 'text' | 'jsonl' }): boolean {
  return format === undefined ? process.stdout.isTTY === true : format === 'text';
}
