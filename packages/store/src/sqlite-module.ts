// better-sqlite3 is held at 12.9.0, the last release with prebuilt binaries for Node 20 as well as 22 and 24.
import type Sqlite from 'better-sqlite3';
import { StoreError } from './errors.js';

const WAY_OUT = [
  'Run "npm rebuild better-sqlite3" where Ternary is installed, or install it again;',
  'npm 12 also needs --allow-scripts=better-sqlite3.',
  'Where no prebuilt module can be downloaded from GitHub, that takes Python, make and a C++ compiler.',
].join(' ');

/** The driver, once its native part is known to load in this Node. */
export async function loadSqlite(
  load: () => Promise<{ default: typeof Sqlite }> = () => import('better-sqlite3'),
): Promise<typeof Sqlite> {
  try {
    const { default: Connection } = await load();
    // The native part is loaded with the first connection.
    new Connection(':memory:').close();
    return Connection;
  } catch (cause) {
    const isUnfit = (cause as NodeJS.ErrnoException).code === 'ERR_DLOPEN_FAILED';
    const fault = isUnfit
      ? `was built for another Node or system than this one (Node ${process.versions.node})`
      : 'is not installed';
    throw new StoreError('unsupported-database', `SQLite's native module ${fault}. ${WAY_OUT}`, { cause });
  }
}
