import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Processes } from '../src/internal.js';

test('reads that overlap share a process, until one has waited too long behind another', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ternary-processes-'));
  const module = pathToFileURL(join(folder, 'task.mjs'));
  writeFileSync(
    module,
    'export default ({ input }) => (input.hangs ? new Promise(() => {}) : { value: process.pid });',
  );
  const processes = new Processes({ db: ':memory:', module, concurrentJobs: 1 }, { read: 1 });
  onTestFinished(() => processes.close().finally(() => rmSync(folder, { recursive: true })));
  const read = (input = {}) => processes.run('read', 'checkDatabase', input);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });

  const pids = await Promise.all([read(), read(), read()]);
  expect(new Set(pids).size).toBe(1);

  read({ hangs: true }).catch(() => {});
  const behind = read();
  expect(processes.waiting('read')).toBe(1);
  vi.advanceTimersByTime(1000);
  expect(await behind).not.toBe(pids[0]);
});
