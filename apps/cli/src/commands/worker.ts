import { once } from 'node:events';
import { startWorker, type WorkerOptions } from '@ternary/cluster';
import type { DbFlags } from '../flags.js';
import { untilStopped } from '../terminal/interrupt.js';
import { tell } from '../terminal/messages.js';

export async function runWorker({
  db,
  allowPrivate,
  sandbox,
  ...options
}: DbFlags & WorkerOptions & { allowPrivate?: boolean; sandbox?: boolean }): Promise<void> {
  const stopped = once(untilStopped(), 'abort');
  const log = (message: string) => tell(`${new Date().toLocaleString('sv')} ${message}`);
  const worker = await startWorker(db, {
    ...options,
    publicOnly: !allowPrivate,
    useSandbox: sandbox && undefined,
    log,
  });
  log(`Ready for scrapes on ${worker.database}`);
  await stopped;
  log('Stopping. A second Ctrl-C does not wait, and loses nothing.');
  await worker.close();
}
