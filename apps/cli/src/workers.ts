import { type Pool, WorkerPool } from '@ternary/pipeline';
import type { JobsFlags } from './flags.js';

/** The bundle is flat, so this holds from any of its files. */
const WORKER = new URL('./page-worker.js', import.meta.url);

export async function withWorkers<T>({ jobs }: JobsFlags, work: (pool: Pool) => Promise<T>): Promise<T> {
  const pool = new WorkerPool({ module: WORKER, jobs });
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
