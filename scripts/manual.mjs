// Puts the manual and its examples into the CLI's folder while it is packed, for those who have only the package.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './workspace.mjs';

for (const folder of ['docs', 'examples']) {
  const copy = join(root, 'apps/cli', folder);
  rmSync(copy, { recursive: true, force: true });
  if (process.argv[2] === 'add') cpSync(join(root, folder), copy, { recursive: true });
}
