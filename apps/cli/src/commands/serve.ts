import { once } from 'node:events';
import type { ServerOptions, WorkOptions } from '@ternary/server';
import manifest from '../../package.json' with { type: 'json' };
import type { DbFlags, LimitFlags } from '../flags.js';
import { print } from '../output/print.js';
import { untilStopped } from '../terminal/interrupt.js';
import { tell } from '../terminal/messages.js';

interface WorkFlags
  extends DbFlags,
    Pick<LimitFlags, 'maxPageSize' | 'maxNesting'>,
    Pick<WorkOptions, 'allowPrivate' | 'allowRender' | 'concurrentJobs' | 'maxJobPages'> {
  timeLimit: number;
  jobTimeLimit: number;
}

interface ServeFlags
  extends WorkFlags,
    Pick<ServerOptions, 'host' | 'port' | 'token' | 'maxJobs' | 'rateLimit' | 'workRateLimit'> {
  allowHost?: string[];
  logLevel?: string;
  maxBodySize: number;
}

function workOptionsOf(flags: WorkFlags): WorkOptions {
  const { db, allowPrivate, allowRender, concurrentJobs, maxJobPages } = flags;
  return {
    ...{ db, allowPrivate, allowRender, concurrentJobs, maxJobPages },
    version: manifest.version,
    // The build puts this, and the studio, beside the command.
    workerUrl: new URL('server-worker.js', import.meta.url),
    timeLimitMs: flags.timeLimit,
    jobTimeLimitMs: flags.jobTimeLimit,
    maxBytes: flags.maxPageSize,
    maxDepth: flags.maxNesting,
  };
}

export async function runServe(flags: ServeFlags): Promise<void> {
  const { startServer } = await import('@ternary/server');
  const { host, port, token, maxJobs, rateLimit, workRateLimit } = flags;
  const stopped = once(untilStopped(), 'abort');
  const server = await startServer({
    ...{ ...workOptionsOf(flags), host, port, maxJobs, rateLimit, workRateLimit },
    token: token || undefined,
    allowedHosts: flags.allowHost,
    studioUrl: new URL('studio/', import.meta.url),
    maxBodyBytes: flags.maxBodySize,
    logLevel: flags.logLevel ?? (process.stderr.isTTY ? 'warn' : 'info'),
  });
  await print(`The studio is at ${server.url}\n`);
  if (process.stderr.isTTY) tell(`The API is described at ${server.url}openapi.json. Ctrl-C stops the server.`);
  await stopped;
  await server.close();
}

export async function runMcp(flags: WorkFlags): Promise<void> {
  const { serveMcp } = await import('@ternary/server/mcp');
  if (process.stdin.isTTY) tell('This command waits for an MCP client on standard input. Ctrl-C stops it.');
  await serveMcp(workOptionsOf(flags), untilStopped());
}
