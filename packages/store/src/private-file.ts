// A SQLite file is as readable as any other of its owner's, until it first comes to hold a secret.
import { chmodSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

const MODE = { groupWrites: 0o020, othersWrite: 0o002, setGroup: 0o2000, group: 0o070, others: 0o007 };

/**
 * Closes the file and its log to other users, except those with whom it is shared on purpose. SQLite lets only the owner
 * write a file that it makes, so whoever else may write was given that right; and a set-group-ID folder is a group's.
 */
export function keepPrivate(path: string): void {
  try {
    const file = realpathSync(path);
    const { mode } = statSync(file);
    if (mode & MODE.othersWrite) return;
    const isOfGroup = mode & MODE.groupWrites || statSync(dirname(file)).mode & MODE.setGroup;
    const closed = mode & 0o777 & ~(MODE.others | (isOfGroup ? 0 : MODE.group));
    // SQLite gives the two beside it the file's mode whenever it makes them.
    for (const suffix of ['', '-wal', '-shm']) chmodSync(file + suffix, closed);
  } catch (error) {
    // It has no log, is another user's, or lies where files have no modes.
    if (!/^E(NOENT|PERM|ACCES|ROFS|NOTSUP)/.test(String((error as NodeJS.ErrnoException).code))) throw error;
  }
}
