// `changeset version`, and what it does not know: the CLI bundles its siblings, so a release of one is a release of
// the CLI; and the root, which a git URL installs, is the CLI under another name.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { root, step } from './workspace.mjs';

const CLI = '@ternary/cli';
const ADVICE = 'Mend the changesets in .changeset/, then run the command again.';
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

function plannedReleases() {
  const folder = mkdtempSync(join(tmpdir(), 'ternary-version-'));
  const plan = join(folder, 'plan.json');
  step('changeset', ['status', `--output=${relative(root, plan)}`], ADVICE);
  const { releases } = read(plan);
  rmSync(folder, { recursive: true });
  return releases.filter(({ type }) => type !== 'none');
}

const releases = plannedReleases();
if (releases.length > 0 && !releases.some(({ name }) => name === CLI)) {
  const bundled = releases.map(({ name, newVersion }) => `\`${name}\` ${newVersion}`).join(', ');
  writeFileSync(join(root, '.changeset/bundled.md'), `---\n"${CLI}": patch\n---\n\nBuilt with ${bundled}.\n`);
}
step('changeset', ['version'], ADVICE);

const manifest = join(root, 'package.json');
const { version } = read(join(root, 'apps/cli/package.json'));
writeFileSync(manifest, `${JSON.stringify({ ...read(manifest), version }, null, 2)}\n`);
