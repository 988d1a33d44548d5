// Version 2: jobs.
import type { Dialect } from '../dialect.js';
import type { Db } from '../schema.js';

export async function upgradeJobs(_db: Db, _dialect: Dialect): Promise<void> {}
