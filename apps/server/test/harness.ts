import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, expect } from 'vitest';
import { filesOf, finished, type Run, Sandbox, serve } from '../../cli/test/harness.js';

export { filesOf, Sandbox, serve };

export const SHOP = new URL('../../../examples/shop', import.meta.url).pathname;
export const REDESIGNED_SHOP = `${SHOP}-redesigned`;

const children: ChildProcessWithoutNullStreams[] = [];
const clients: Client[] = [];
afterAll(async () => {
  for (const child of children) child.kill('SIGKILL');
  await Promise.all(clients.map((client) => client.close()));
});

/** `ternary mcp`, as a function that calls a tool and gives its result, or the text of its failure. */
export async function connectMcp(flags: string, sandbox = new Sandbox()) {
  const [client, progress] = [new Client({ name: 'test', version: '1' }), []];
  const args = [fileURLToPath(new URL('../../cli/dist/ternary.js', import.meta.url)), 'mcp', ...flags.split(' ')];
  clients.push(client);
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: sandbox.root }));
  const call = async (name, input) => {
    const options = { onprogress: (each) => progress.push(each), timeout: 150_000 };
    const result = await client.callTool({ name, arguments: input }, undefined, options);
    return result.isError ? result.content[0].text : result.structuredContent;
  };
  return Object.assign(call, { client, progress });
}

/** `ternary serve` on a free port, with its database in a sandbox. */
export class TestServer {
  log = '';

  private constructor(
    readonly origin: string,
    readonly sandbox: Sandbox,
    readonly child: ChildProcessWithoutNullStreams,
    readonly exit: Promise<Run>,
  ) {
    child.stderr.on('data', (text) => {
      this.log += text;
    });
  }

  static async start(flags = '--allow-private', sandbox = new Sandbox(), env = {}) {
    const child = sandbox.start(`serve --port 0 ${flags}`, env);
    children.push(child);
    const exit = finished(child);
    const [line] = await Promise.race([once(child.stdout, 'data'), exit.then(({ stderr }) => Promise.reject(stderr))]);
    return new TestServer(/http:\S+(?=\/)/.exec(line)[0], sandbox, child, exit);
  }

  /** `line` is such as `GET /api/sites`. Any header can be set, also Host. */
  call(line: string, json?: unknown, headers = {}) {
    const [method, path] = line.split(' ');
    const all = { ...(json !== undefined && { 'content-type': 'application/json' }), ...headers };
    return new Promise<{ status; headers; text; body }>((resolve, reject) => {
      request(this.origin, { method, path, headers: all, agent: false }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        const body = /^application\/(problem\+)?json/.test(response.headers['content-type'])
          ? JSON.parse(text)
          : undefined;
        resolve({ status: response.statusCode, headers: response.headers, text, body });
      })
        .on('error', reject)
        .end(typeof json === 'string' ? json : JSON.stringify(json));
    });
  }

  /** The body of an answer that must be a success. */
  async ok(line: string, json?: unknown) {
    const { status, body, text } = await this.call(line, json);
    expect(status, text).toBeLessThan(300);
    return body ?? text;
  }

  /** Every event of a job, to its end. */
  async eventsOf({ id }) {
    const text = await this.ok(`GET /api/jobs/${id}/events`);
    return [...text.matchAll(/^event: job\ndata: (.*)$/gm)].map(([, json]) => JSON.parse(json));
  }

  /** Starts a job, which must succeed, and waits for it. */
  async finish(line: string, json: unknown) {
    const job = (await this.eventsOf(await this.ok(line, json))).at(-1);
    expect(job.error).toBeNull();
    expect(job.state).toBe('done');
    return job;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.child.kill(signal);
    return this.exit;
  }
}
