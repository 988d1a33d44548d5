import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { parseWrapper } from '../packages/wrapper/src/index.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => readFileSync(join(root, path), 'utf8');
const pages = execFileSync('git', ['ls-files', '*.md'], { cwd: root, encoding: 'utf8' }).trim().split('\n');

test.each(pages)('the links of %s lead somewhere', (page) => {
  const prose = read(page).replace(/```[\s\S]*?```|`[^`\n]*`/g, '');
  const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
});

test("the README's commands succeed, in order", () => {
  const cwd = mkdtempSync(join(tmpdir(), 'ternary-readme-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync(join(root, 'examples'), join(cwd, 'examples'), { recursive: true });
  const commands = [...read('README.md').matchAll(/^npm start -- (.*)$/gm)].map(([, line]) => line.split(' '));
  expect(commands.length).toBeGreaterThan(2);
  for (const args of commands) {
    const run = spawnSync(process.execPath, [join(root, 'apps/cli/dist/ternary.js'), ...args], {
      cwd,
      encoding: 'utf8',
    });
    expect(run.status, run.stderr).toBe(0);
  }
});

test('the documented wrapper is one', () => {
  const [, json] = read('docs/wrapper-format.md').match(/```json\n([\s\S]*?)```/);
  expect(parseWrapper(json).fields[0].name).toBe('weight');
});
