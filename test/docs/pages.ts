import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const read = (path: string) => readFileSync(join(root, path), 'utf8');

export const tracked = (pattern: string) =>
  execFileSync('git', ['ls-files', pattern], { cwd: root, encoding: 'utf8' }).trim().split('\n');

export const manual = ['README.md', ...tracked('docs/*.md')];

/** The fenced blocks of a page, each with what follows its opening fence. */
export function blocksOf(page: string): { info: string; code: string }[] {
  return [...read(page).matchAll(/^```(.*)\n([\s\S]*?)^```/gm)].map(([, info, code]) => ({ info, code }));
}
