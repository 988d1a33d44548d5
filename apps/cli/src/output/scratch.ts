import { rmSync } from 'node:fs';
import { clearProgress } from '../terminal/messages.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs `work`, then removes `path` however that ends: by returning, throwing, exiting or Ctrl-C.
 * Signals are caught only meanwhile, because a handler has to wait for whatever is being computed.
 */
export async function withScratch<T>(path: string, work: () => Promise<T>): Promise<T> {
  const cleanUp = () => {
    process.off('exit', cleanUp);
    for (const signal of SIGNALS) process.off(signal, stop);
    rmSync(path, { recursive: true, force: true });
  };
  const stop = (signal: NodeJS.Signals) => {
    cleanUp();
    clearProgress();
    // Dying of the signal, not exiting, is what makes a shell leave the loop that it is in.
    process.kill(process.pid, signal);
  };
  process.on('exit', cleanUp);
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    return await work();
  } finally {
    cleanUp();
  }
}
