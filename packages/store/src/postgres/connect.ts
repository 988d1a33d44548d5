import { type Driver, Kysely, PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from 'kysely';
import type { PostgresAddress } from './address.js';
import { Connection } from './connection.js';
import type { SessionOptions } from './sessions.js';

export interface ConnectOptions extends SessionOptions {
  /** Whether the schema has the table `commits`. Without it, a commit that is cut off counts as undone. */
  readonly marksCommits?: boolean;
}

/** Kysely on connections that outlast a restart of the server, with errors in the user's terms. */
export async function connectPostgres<Tables>(
  address: PostgresAddress,
  options: ConnectOptions,
): Promise<Kysely<Tables>> {
  const sessions = new (await import('./sessions.js')).Sessions(address, options);
  const driver: Driver = {
    init: async () => {},
    acquireConnection: async () => new Connection(sessions, options.marksCommits ?? false),
    beginTransaction: (connection: Connection, { isolationLevel }) => connection.begin(isolationLevel),
    commitTransaction: (connection: Connection) => connection.commit(),
    rollbackTransaction: (connection: Connection) => connection.rollback(),
    releaseConnection: async (connection: Connection) => connection.release(),
    destroy: () => sessions.close(),
  };
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
  });
}
