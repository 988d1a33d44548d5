import { once } from 'node:events';
import type { ServerOptions, WorkOptions } from '@ternary/server';
import { isPostgresUrl } from '@ternary/store';
import manifest from '../../package.json' with { type: 'json' };
import { CliError } from '../failure.js';
import type { DbFlags, LimitFlags } from '../flags.js';
import { print } from '../output/print.js';
import { untilStopped } from '../terminal/interrupt.js';
import { tell } from '../terminal/messages.js';

interface WorkFlags
  extends DbFlags,
    Pick<LimitFlags, 'maxPageSize' | 'maxNesting'>,
    Pick<WorkOptions, 'allowPrivate' | 'allowRender' | 'allowFiles' | 'concurrentJobs' | 'maxJobPages'> {
  sandbox?: boolean;
  timeLimit: number;
  jobTimeLimit: number;
}

interface ServeFlags
  extends WorkFlags,
    Pick<ServerOptions, 'host' | 'port' | 'token' | 'maxJobs' | 'distributed' | 'rateLimit' | 'workRateLimit'> {
  allowHost?: string[];
  logLevel?: string;
  maxBodySize: number;
}

function workOptionsOf(flags: WorkFlags): WorkOptions {
  const { db, allowPrivate, allowRender, concurrentJobs, maxJobPages } = flags;
  return {
    ...{ db, allowPrivate, allowRender, concurrentJobs, maxJobPages },
    useSandbox: flags.sandbox && undefined,
    // Others can write to a database on a server, and so could name any file.
    allowFiles: flags.allowFiles || !isPostgresUrl(db),
    version: manifest.version,
    // The build puts this, and the studio, beside the command.
    module: new URL('task-process.js', import.meta.url),
    timeLimitMs: flags.timeLimit,
    jobTimeLimitMs: flags.jobTimeLimit,
    maxBytes: flags.maxPageSize,
    maxDepth: flags.maxNesting,
  };
}

export async function runServe(flags: ServeFlags): Promise<void> {
  const { startServer } = await import('@ternary/server');
  if (flags.distributed && !isPostgresUrl(flags.db))
    throw new CliError(
      'usage',
      'Workers share a PostgreSQL database. Name it with --db postgres://USER@HOST/DATABASE.',
    );
  const { host, port, token, distributed, maxJobs, rateLimit, workRateLimit } = flags;
  const stopped = once(untilStopped(), 'abort');
  const server = await startServer({
    ...{ ...workOptionsOf(flags), host, port, distributed, maxJobs, rateLimit, workRateLimit },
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
