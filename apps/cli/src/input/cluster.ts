import { type Cluster, openCluster } from '@ternary/cluster';
import { isPostgresUrl } from '@ternary/store';
import { CliError } from '../failure.js';
import { tellWarnings } from '../terminal/messages.js';

export function checkShared(db: string): void {
  if (isPostgresUrl(db)) return;
  throw new CliError('usage', 'Workers share a PostgreSQL database. Name it with --db postgres://USER@HOST/DATABASE.');
}

export async function withCluster<T>(db: string, work: (cluster: Cluster) => Promise<T>): Promise<T> {
  checkShared(db);
  const cluster = await openCluster(db, { onOutage: (message) => tellWarnings([message]) });
  try {
    return await work(cluster);
  } finally {
    await cluster.close();
  }
}
