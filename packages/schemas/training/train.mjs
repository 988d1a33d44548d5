// Runs the trainers, each in a process of its own, since the later ones load the weights that the first writes.
import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const given = process.argv.slice(2);
if (given.every((argument) => argument.startsWith('-'))) {
  console.error(
    'Usage: npm run train -- FOLDER... [--dry] [--folds FOLDER] [--misses SET]. packages/schemas/README.md describes the folders.',
  );
  process.exit(2);
}
if (!given.includes('--folds')) given.push('--folds', mkdtempSync(join(tmpdir(), 'ternary-folds-')));
for (const name of ['fit-fields.ts', 'fit-presence.ts', 'fit-pages.ts']) {
  const engine = ['--import', 'tsx', '--conditions=ternary-source', '--max-old-space-size=8000'];
  const { status } = spawnSync(process.execPath, [...engine, fileURLToPath(new URL(name, import.meta.url)), ...given], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}
