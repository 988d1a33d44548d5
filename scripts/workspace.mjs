// Set-up behind `npm start`, `npm test` and `npm run build`. It runs before anything is installed,
// so it uses only Node's own modules, and it keeps standard output free for the command's results.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const OLDEST_NODE = [20, 19];
const installStamp = join(root, 'node_modules', '.ternary-installed');
const env = {
  ...process.env,
  PATH: join(root, 'node_modules', '.bin') + delimiter + process.env.PATH,
  TURBO_TELEMETRY_DISABLED: '1',
};

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a step quietly, and shows what it printed only if it fails. */
function step(command, args, advice) {
  const run = spawnSync(command, args, { cwd: root, env, encoding: 'utf8', shell: process.platform === 'win32' });
  if (run.status !== 0) fail(`${run.error?.message ?? run.stdout + run.stderr}\n${advice}`);
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < OLDEST_NODE[0] || (major === OLDEST_NODE[0] && minor < OLDEST_NODE[1])) {
    fail(`Ternary needs Node ${OLDEST_NODE.join('.')} or later, and this is ${process.versions.node}. Upgrade Node.`);
  }
}

/** Installs the dependencies unless this lockfile is already installed, then builds what is stale. */
export function prepare() {
  checkNode();
  const lockfile = createHash('sha256')
    .update(readFileSync(join(root, 'pnpm-lock.yaml')))
    .digest('hex');
  if (!existsSync(installStamp) || readFileSync(installStamp, 'utf8') !== lockfile) {
    console.error('Installing and building, once. It takes a minute, or a few where SQLite has to be compiled.');
    const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    step(
      'npx',
      ['-y', packageManager, 'install', '--frozen-lockfile'],
      'The install failed. Check the connection to your npm registry, then run the command again.',
    );
    writeFileSync(installStamp, lockfile);
  }
  step(
    'turbo',
    ['run', 'build', '--output-logs=errors-only'],
    'The build failed. Mend the error above, then run the command again.',
  );
}

/** Runs a script of the workspace on this process's arguments, and exits as it does. */
export function handOver(script, leadingArgs, cwd) {
  // Ctrl-C reaches the child too; it decides how to stop.
  process.on('SIGINT', () => {});
  const args = [join(root, script), ...leadingArgs, ...process.argv.slice(2)];
  process.exit(spawnSync(process.execPath, args, { cwd, env, stdio: 'inherit' }).status ?? 1);
}
