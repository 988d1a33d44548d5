// Set-up behind `npm start`, `npm test` and `npm run build`. It runs before anything is installed,
// so it uses only Node's own modules, and it keeps standard output free for the command's results.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const OLDEST_NODE = [20, 19];
const INSTALL_FAILED = 'The install failed. Check the connection to your npm registry, then run the command again.';
const COMPILE_FAILED = [
  `No prebuilt SQLite module for Node ${process.versions.node} could be downloaded from GitHub, and compiling one failed.`,
  'Install Python, make and a C++ compiler (Debian: apt-get install python3 make g++; macOS: xcode-select --install;',
  'Windows: the Visual Studio Build Tools), or use Node 20, 22 or 24 with a connection to GitHub.',
  'Then run the command again.',
].join('\n');
const BUILD_FAILED = 'The build failed. Mend the error above, then run the command again.';
const modules = join(root, 'node_modules');
/** Holds the lockfile's hash, and what the native modules were compiled for. */
const installStamp = join(modules, '.ternary-installed');
const NATIVE_TARGET = `${process.platform}-${process.arch}-${process.versions.modules}`;
const env = {
  ...process.env,
  PATH: join(modules, '.bin') + delimiter + process.env.PATH,
  TURBO_TELEMETRY_DISABLED: '1',
  // The command's bytecode is for one Node, so with another it is built again.
  TERNARY_NODE: `${process.version}-${process.arch}`,
};

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a step quietly, and shows what it printed only if it fails. */
export function step(command, args, advice) {
  const shell = process.platform === 'win32';
  // A global install would pass its own place on, and npx would look for pnpm there.
  const local = { ...env, npm_config_global: 'false' };
  const run = spawnSync(command, args, { cwd: root, env: local, encoding: 'utf8', shell, maxBuffer: Infinity });
  if (run.status === 0) return;
  const output = run.error?.message ?? run.stdout + run.stderr;
  fail(`${output}\n${/better-sqlite3 install: Failed/.test(output) ? COMPILE_FAILED : advice}`);
}

function pnpm(args, advice) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  step('npx', ['-y', packageManager, ...args], advice);
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < OLDEST_NODE[0] || (major === OLDEST_NODE[0] && minor < OLDEST_NODE[1])) {
    fail(`Ternary needs Node ${OLDEST_NODE.join('.')} or later, and this is ${process.versions.node}. Upgrade Node.`);
  }
}

/** Installs the dependencies unless this lockfile is already installed for this Node. */
function install() {
  const lockfile = createHash('sha256')
    .update(readFileSync(join(root, 'pnpm-lock.yaml')))
    .digest('hex');
  const [installed, target] = existsSync(installStamp) ? readFileSync(installStamp, 'utf8').split(' ') : [];
  const isForAnotherNode = target !== undefined && target !== NATIVE_TARGET;
  if (installed === lockfile && !isForAnotherNode) return;
  const occasion = isForAnotherNode
    ? `Installing again, for Node ${process.versions.node}`
    : 'Installing and building, once';
  console.error(`${occasion}. It takes a minute, or a few where SQLite has to be compiled.`);
  // pnpm would keep a native module that this Node cannot load, or a tree that npm made.
  if (isForAnotherNode || existsSync(join(modules, '.package-lock.json'))) rmSync(modules, { recursive: true });
  pnpm(['install', '--frozen-lockfile'], INSTALL_FAILED);
  writeFileSync(installStamp, `${lockfile} ${NATIVE_TARGET}`);
}

/** Installs and builds what is stale. */
export function prepare() {
  checkNode();
  install();
  step('turbo', ['run', 'build', '--output-logs=errors-only'], BUILD_FAILED);
}

/** Builds only what goes into the CLI's bundle, and compiles no native module: enough to pack it. */
export function buildCommandAlone() {
  checkNode();
  rmSync(modules, { recursive: true, force: true });
  pnpm(['install', '--frozen-lockfile', '--ignore-scripts'], INSTALL_FAILED);
  pnpm(['--filter=@ternary/search', '--filter=@ternary/studio', 'run', 'build'], BUILD_FAILED);
  pnpm(['--filter=@ternary/cli', 'run', 'build'], BUILD_FAILED);
}

/** Runs a script of the workspace on this process's arguments, and exits as it does. */
export function handOver(script, leadingArgs, cwd) {
  // Ctrl-C reaches the child too; it decides how to stop.
  process.on('SIGINT', () => {});
  const args = [join(root, script), ...leadingArgs, ...process.argv.slice(2)];
  process.exit(spawnSync(process.execPath, args, { cwd, env, stdio: 'inherit' }).status ?? 1);
}
