// Installs as a user does. That needs the registry and may compile SQLite, so only `npm run test:install` runs it.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeWithPostgres } from '../postgres.js';
import { tryCommand, tryReadme } from './command.js';
import { runExamples } from './examples.js';
import { LIBRARIES, manifestOf, Projects, root, run } from './projects.js';
import { typeErrors } from './types.js';

const projects = new Projects(realpathSync(mkdtempSync(join(tmpdir(), 'ternary-npm-'))));
beforeAll(() => projects.pack());
afterAll(() => rmSync(projects.folder, { recursive: true }));

const npmInstall = (cwd: string, ...args: string[]) => run(cwd, 'npm', ['install', '--no-audit', '--no-fund', ...args]);
/** Of the last commit: changes in the working tree are not in it. */
const GIT_URL = `git+${pathToFileURL(root).href.replace(/\/$/, '')}`;

async function tryInstalled(prefix: string, name: string): Promise<void> {
  for (const check of [tryCommand, tryReadme])
    await check(prefix, join(prefix, 'bin/ternary'), join(prefix, 'lib/node_modules', name));
}

test('the command works from a git URL', async () => {
  const prefix = projects.empty('git');
  await npmInstall(prefix, '--global', '--prefix', prefix, '--install-links', GIT_URL);
  await tryInstalled(prefix, manifestOf(root).name);
});

test('a git URL without --install-links is refused, since it would leave a dangling link', async () => {
  const prefix = projects.empty('dangling');
  await expect(npmInstall(prefix, '--global', '--prefix', prefix, GIT_URL)).rejects.toThrow('with --install-links');
});

test('the command works from its tarball', async () => {
  const prefix = projects.empty('tarball');
  await npmInstall(prefix, '--global', '--prefix', prefix, projects.tarball('cli'));
  await tryInstalled(prefix, '@ternary/cli');
});

describeWithPostgres('the libraries, from their tarballs', () => {
  let project: string;
  beforeAll(async () => {
    project = projects.empty('libraries');
    await npmInstall(project, ...LIBRARIES.map((name) => projects.tarball(name)));
  });

  test.each(LIBRARIES)("@ternary/%s has sound declarations, and runs its README's examples", async (name) => {
    expect(typeErrors(project, [`export * from '@ternary/${name}';`])).toBe('');
    await runExamples(project, name);
  });
});
