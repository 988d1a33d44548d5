// npm's `prepare` step, which makes the repository installable from its git URL.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildCommandAlone, fail, prepare, root } from './workspace.mjs';

const { npm_config_user_agent: agent = '', npm_config_global, npm_config_install_links } = process.env;
// Set by npm while it prepares a clone of its own, which it deletes afterwards.
const isNpmsClone = Boolean(process.env._PACOTE_NO_PREPARE_);

if (isNpmsClone && npm_config_global === 'true' && npm_config_install_links !== 'true') {
  fail('npm would link to a temporary clone, and then delete it. Run the same command with --install-links.');
}
// Under pnpm, this is the workspace's own install, and the build follows it.
if (agent.startsWith('npm/') && !existsSync(join(root, 'apps/cli/dist/ternary.js'))) {
  if (isNpmsClone) buildCommandAlone();
  else prepare();
}
