import { type Pool, WorkerPool } from '@ternary/pipeline';
import type { JobsFlags } from './flags.js';

export async function withWorkers<T>({ jobs }: JobsFlags, work: (pool: Pool) => Promise<T>): Promise<T> {
  const pool = new WorkerPool({ jobs });
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
