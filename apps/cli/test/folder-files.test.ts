import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { pagesIn } from '../../../packages/pipeline/src/folder.js';
import { replaceFile } from '../src/output/replace-file.js';

function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), 'ternary-files-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test("writing a file removes what a dead process left of it, and not a live one's or another file's", async () => {
  const dead = spawnSync(process.execPath, ['--version']).pid;
  const kept = [`e.csv.${process.ppid}.partial`, `other.csv.${dead}.partial`];
  const folder = folderWith(Object.fromEntries([...kept, `e.csv.${dead}.partial`].map((name) => [name, 'half'])));
  await replaceFile(join(folder, 'e.csv'), 'whole');
  expect(readdirSync(folder).sort()).toEqual(['e.csv', ...kept]);
});

test('the archives in a folder are listed with its pages', () => {
  const start = 'WARC/1.0\r\nWARC-Type: warcinfo\r\n';
  const folder = folderWith({ 'a-10.warc': start, 'a-2.warc.gz': gzipSync(start), 'b.html': '', 'c.gz': gzipSync('') });
  expect(pagesIn(folder).map((path) => basename(path))).toEqual(['a-2.warc.gz', 'a-10.warc', 'b.html']);
});
