import { execFile } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../../packages/store/src/sqlite.js';

const RELEASED = gunzipSync(readFileSync(new URL('../formats/fixtures/1/sqlite.db.gz', import.meta.url)));

test.skipIf(process.platform === 'win32').each([
  { name: 'of the first release', parts: [], folderMode: 0o555 },
  { name: 'with a left-over log', parts: ['', '-wal'], folderMode: 0o555 },
  { name: 'with a log and its index', parts: ['', '-wal', '-shm'], folderMode: 0o555 },
  { name: 'in a folder that is open to all', parts: ['', '-wal'], folderMode: 0o777 },
])('a read-only database $name is read whole, and takes no change', async ({ parts, folderMode }) => {
  const root = mkdtempSync(join(tmpdir(), 'ternary-read-only-'));
  const [writable, readOnly, scratch] = ['writable', 'read-only', 'scratch'].map((name) => join(root, name));
  for (const folder of [writable, readOnly, scratch]) mkdirSync(folder);
  onTestFinished(() => {
    chmodSync(readOnly, 0o755);
    rmSync(root, { recursive: true });
  });
  for (const folder of [writable, readOnly]) writeFileSync(join(folder, 't.db'), RELEASED);
  if (parts.length > 0) {
    // Only the log has the last site, and has it that the index is yet to be made.
    const { db } = await openSqlite(join(writable, 't.db'), false);
    await db.insertInto('sites').values({ address: 'logged', key: 'logged' }).execute();
    await db.deleteFrom('search_blobs').execute();
    const pages = db.selectFrom('pages').select(['id', 'site_id', 'id as ticket']);
    await db.deleteFrom('search_backlog').execute();
    await db.insertInto('search_backlog').columns(['page_id', 'site_id', 'ticket']).expression(pages).execute();
    for (const suffix of parts) copyFileSync(join(writable, `t.db${suffix}`), join(readOnly, `t.db${suffix}`));
    await db.destroy();
  }
  const files = readdirSync(readOnly);
  for (const file of files) chmodSync(join(readOnly, file), 0o444);
  chmodSync(readOnly, folderMode);
  for (const folder of [root, scratch]) chmodSync(folder, 0o777);

  const reader = join(import.meta.dirname, 'reader.mjs');
  const env = { ...process.env, TMPDIR: scratch };
  const databases = [writable, readOnly].map((folder) => join(folder, 't.db'));
  const { stdout } = await promisify(execFile)(process.execPath, [reader, ...databases], { env });
  const { expected, got } = JSON.parse(stdout);
  expect(expected).toMatchObject({ writes: ['done', 'done'] });
  expect(got).toEqual({ ...expected, writes: ['cannot-write', 'cannot-write'] });
  expect(got.documents).toBeGreaterThan(0);
  expect(got.sites.includes('logged')).toBe(parts.length > 0);
  expect(readdirSync(readOnly)).toEqual(files);
  expect(readdirSync(scratch).filter((name) => name.startsWith('ternary'))).toEqual([]);
});
