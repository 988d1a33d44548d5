// A SQLite file that may not be written is read through a private copy. SQLite could not open it where it lies without
// making files beside it, and the copy can be migrated and have its index caught up.
import { accessSync, chmodSync, constants, copyFileSync, existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { StoreError } from './errors.js';

function may(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

export function isReadOnly(path: string): boolean {
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  return !may(path, constants.W_OK) || !may(dirname(realpathSync(path)), constants.W_OK);
}

/** Copies the database as it is at one moment, with what only its write-ahead log holds. */
export async function copyReadOnly(Connection: typeof Sqlite, path: string, copy: string): Promise<void> {
  const file = realpathSync(path);
  const parts = ['', '-wal', '-journal'].filter((suffix) => existsSync(file + suffix));
  const barred = parts.find((suffix) => !may(file + suffix, constants.R_OK));
  if (barred !== undefined) throw new StoreError('access-denied', `You may not read ${path}${barred}. Ask its owner.`);
  if (parts.includes('-wal') && may(`${file}-shm`, constants.R_OK)) {
    // Its owner may be writing, and with these two files SQLite can read alongside. One step cannot be overtaken.
    const source = new Connection(file, { readonly: true });
    await source.backup(copy, { progress: ({ totalPages }) => totalPages }).finally(() => source.close());
    return;
  }
  const changedAt = () => statSync(file).mtimeMs;
  const before = changedAt();
  for (const suffix of parts) {
    copyFileSync(file + suffix, copy + suffix, constants.COPYFILE_FICLONE);
    chmodSync(copy + suffix, 0o600);
  }
  if (changedAt() !== before) throw new StoreError('busy', `${path} changed while it was being read. Try again.`);
}

/** Windows keeps a file that is open, so it takes a second call after closing. */
export function removeCopy(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {}
}

/**
 * Gives what refuses each statement that would change the copy, since that change would be lost. Only working off the
 * search backlog is let through, which the next reader does again.
 */
export function writeGuard(path: string): (sql: string) => void {
  let isCatchingUp = false;
  return (sql) => {
    if (sql === 'begin') isCatchingUp = false;
    isCatchingUp ||= sql.startsWith('delete from "search_backlog"');
    const table = /^(?:insert into|update|delete from) "(\w+)"/.exec(sql)?.[1] ?? '';
    const isIndexing = table.startsWith('search_') ? isCatchingUp : table === 'links' || table === 'ternary_schema';
    if (isIndexing || /^(begin|commit|rollback)/.test(sql)) return;
    throw new StoreError('cannot-write', `${path} is read-only. To change it, copy it to a folder of your own.`);
  };
}
