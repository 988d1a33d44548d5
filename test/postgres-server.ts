// A throw-away PostgreSQL from the system's package: on loopback, in a temporary folder, with a password.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';
export const PASSWORD = 'open-sesame';

/** The folder of the server's programs, if they are installed. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...versions.map((each) => join(DEBIAN, each, 'bin')), ...(process.env.PATH ?? '').split(delimiter)];
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

export interface PostgresServer {
  /** Without a database's name. */
  readonly url: string;
  /** Its data directory. */
  readonly folder: string;
  /** `immediate` is a crash. */
  stop(mode: 'fast' | 'immediate'): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function account(): { uid: number; gid: number } | undefined {
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
}

/**
 * Gives the function that stops the server and deletes its folder. A process of its own does that when its input
 * closes, and so also when this one is interrupted or killed.
 */
function undertaker(programs: string, root: string, user: ReturnType<typeof account>): () => Promise<void> {
  const script = 'read -r line; "$1/pg_ctl" stop -D data --wait --mode=immediate; rm -rf "$2"';
  const shell = spawn('sh', ['-c', script, 'sh', programs, root], {
    ...user,
    cwd: root,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const ended = once(shell, 'exit');
  shell.unref();
  (shell.stdin as Socket).unref();
  return async () => {
    shell.ref();
    shell.stdin.end();
    await ended;
  };
}

/** Without `fsync`, it still survives its own crash, though not the machine's. */
export async function startPostgres(settings = 'fsync = off\nmax_connections = 200'): Promise<PostgresServer> {
  const [programs, user, port] = [findPostgres() ?? '', account(), await freePort()];
  const root = mkdtempSync(join(tmpdir(), 'ternary-postgres-'));
  if (user) chownSync(root, user.uid, user.gid);
  const remove = undertaker(programs, root, user);
  const run = async (program: string, ...args: string[]) => {
    await promisify(execFile)(join(programs, program), ['-D', 'data', ...args], { ...user, cwd: root, env: {} });
  };
  writeFileSync(join(root, 'password'), PASSWORD, { mode: 0o644 });
  await run('initdb', '--username=ternary', '--pwfile=password', '--auth=scram-sha-256', '--no-sync', '-E', 'UTF8');
  const place = `listen_addresses = '127.0.0.1'\nport = ${port}\nunix_socket_directories = ''`;
  writeFileSync(join(root, 'data', 'postgresql.auto.conf'), `${place}\n${settings}\n`);
  const start = () => run('pg_ctl', 'start', '--wait', '--log=log');
  const stop = (mode: string) => run('pg_ctl', 'stop', '--wait', `--mode=${mode}`);
  await start();
  return {
    url: `postgres://ternary:${PASSWORD}@127.0.0.1:${port}`,
    folder: join(root, 'data'),
    start,
    stop,
    remove,
  };
}
