import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Result } from '@ternary/wrapper';
import { afterAll, expect } from 'vitest';
import { BARE_ENV, BUNDLE, type Run, runInResident } from './residents.js';

export type { Run };

const SHOP = fileURLToPath(new URL('../../../examples/shop', import.meta.url));

/** Run when the file ends, because `onTestFinished` cannot tell concurrent tests apart. */
const cleanUps: (() => void)[] = [];
afterAll(() => {
  for (const cleanUp of cleanUps) cleanUp();
});

const wordsOf = (line: string) => line.split(' ').filter(Boolean);

/** A temporary folder with a copy of the example shop in `shop/`, in which the built command runs. */
export class Sandbox {
  readonly root: string = mkdtempSync(join(tmpdir(), 'ternary-cli-'));

  constructor(files: Record<string, string | Uint8Array> = {}) {
    cleanUps.push(() => rmSync(this.root, { recursive: true, force: true }));
    cpSync(SHOP, this.path('shop'), { recursive: true });
    for (const [name, content] of Object.entries(files)) this.write(name, content);
  }

  path(name: string): string {
    return join(this.root, name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), 'utf8');
  }

  write(name: string, content: string | Uint8Array): void {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  /** `line` is split at spaces. */
  start(line: string, env: NodeJS.ProcessEnv = {}): ChildProcessWithoutNullStreams {
    return spawn(process.execPath, [BUNDLE, ...wordsOf(line)], { cwd: this.root, env: { ...BARE_ENV, ...env } });
  }

  /** Without options it shares a process with earlier commands, and may wait for its turn. With them it has its own. */
  run(line: string, options?: { input?: string; env?: NodeJS.ProcessEnv }): Promise<Run> {
    if (!options) return runInResident(this.root, wordsOf(line));
    const child = this.start(line, options.env);
    child.stdin.on('error', () => {}).end(options.input ?? '');
    return finished(child);
  }

  /** Runs the command that a summary ends with, in the words that a shell makes of it. */
  async paste({ stderr }: Run): Promise<Run> {
    const line = `printf '%s\\0' ${stderr.trim().split('\n').at(-1)}`;
    const { stdout } = await finished(spawn(line, { cwd: this.root, shell: true, env: BARE_ENV }));
    const [program, entry = '', ...args] = stdout.split('\0').slice(0, -1);
    expect([program, resolve(this.root, entry)], stderr).toEqual(['node', BUNDLE]);
    return runInResident(this.root, args);
  }
}

export async function finished(child: ChildProcessWithoutNullStreams): Promise<Run> {
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const [status] = await once(child, 'close');
  return { status, ...output };
}

export function results(jsonl: string): (Result & { table?: string | null })[] {
  return jsonl
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** Serves on loopback until the file's tests end, and returns the origin. */
export async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  cleanUps.push(() => {
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export function filesOf(folder: string): RequestListener {
  return ({ url = '/' }, response) => {
    try {
      const body = readFileSync(join(folder, url === '/' ? 'index.html' : url));
      response.writeHead(200, { 'content-type': url.endsWith('.txt') ? 'text/plain' : 'text/html' }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  };
}
