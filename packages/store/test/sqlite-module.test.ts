import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadSqlite } from '../src/sqlite-module.js';

const require = createRequire(import.meta.url);

test.for([
  [undefined, /is not installed\. Run "npm rebuild better-sqlite3".*C\+\+ compiler/],
  ['code for another machine', /built for another Node or system.*npm rebuild better-sqlite3/],
] as const)('a driver whose native part is %s says how to get one', async ([binary, message]) => {
  const installed = dirname(require.resolve('better-sqlite3/package.json'));
  const copy = mkdtempSync(join(tmpdir(), 'ternary-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const part of ['package.json', 'lib']) cpSync(join(installed, part), join(copy, part), { recursive: true });
  symlinkSync(dirname(installed), join(copy, 'node_modules'), 'junction');
  mkdirSync(join(copy, 'build'));
  if (binary) writeFileSync(join(copy, 'build/better_sqlite3.node'), binary);
  await expect(loadSqlite(async () => ({ default: require(copy) }))).rejects.toMatchObject({
    code: 'unsupported-database',
    message: expect.stringMatching(message),
  });
});
