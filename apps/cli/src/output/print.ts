import { once } from 'node:events';
import type { Format } from '../flags.js';
import { clearProgress } from '../terminal/messages.js';

export function defaultFormat(): Format {
  return process.stdout.isTTY ? 'table' : 'jsonl';
}

/** Writes results to standard output, waiting for a slow reader so that they do not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (text === '') return;
  if (process.stdout.isTTY) clearProgress();
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}
