import type { AddressInfo } from 'node:net';
import { Processes, WatchRunner } from '@ternary/pipeline/internal';
import fastify, { type FastifyRequest } from 'fastify';
import { validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import type { App, Services } from './api/app.js';
import { downloadRoutes } from './api/downloads.js';
import { jobRoutes } from './api/jobs.js';
import { operationRoutes } from './api/routes.js';
import { guard } from './http/guards.js';
import { isLoopback } from './http/hosts.js';
import { monitor } from './http/monitoring.js';
import { describeApi, serveDescription } from './http/openapi.js';
import { answerClientError, answerError } from './http/problems.js';
import { serveStudio } from './http/studio.js';
import { Jobs } from './jobs.js';
import { speakPlainly } from './plain-words.js';
import { Refusal } from './refusal.js';
import type { ServerOptions } from './settings.js';

/** Guessing a shorter one is within reach. */
const MIN_TOKEN_LENGTH = 16;
/** How long requests under way may take to finish. Docker kills after ten seconds. */
const GRACE_MS = 8000;
/** For a whole request to arrive. */
const REQUEST_TIMEOUT_MS = 120_000;
/** So that no first request waits for a process to start. More are started when these are busy. */
const WARM = { leases: 1, read: 1, work: 1 };

export interface Server {
  readonly url: string;
  /** Answers the requests under way, and hands its jobs back for another server on the database. */
  close(): Promise<void>;
}

function checkToken({ host, token }: ServerOptions): void {
  const advice = `Set TERNARY_TOKEN to a secret of ${MIN_TOKEN_LENGTH} or more characters.`;
  if (token === undefined && !isLoopback(host))
    throw new Refusal(400, 'no-token', `Others could reach a server on ${host}, so it needs a token. ${advice}`);
  if (token !== undefined && (token.length < MIN_TOKEN_LENGTH || !/^[!-~]+$/.test(token)))
    throw new Refusal(400, 'no-token', `The token is too short, or has spaces or characters outside ASCII. ${advice}`);
}

function createApp({ logLevel, maxBodyBytes }: ServerOptions): App {
  const app = fastify({
    logger: {
      level: logLevel,
      stream: process.stderr,
      // A query is the user's business, and has no place in a log.
      serializers: { req: ({ method, url, ip }: FastifyRequest) => ({ method, path: url.split('?')[0], client: ip }) },
    },
    bodyLimit: maxBodyBytes,
    requestTimeout: REQUEST_TIMEOUT_MS,
    routerOptions: { maxParamLength: 1000, ignoreTrailingSlash: true },
    return503OnClosing: false,
    clientErrorHandler: answerClientError,
    frameworkErrors: answerError,
    // Given here, these keep Fastify from loading its own.
    schemaController: {
      compilersFactory: {
        // Fastify's types expect JSON Schema here.
        buildValidator: () => validatorCompiler as never,
        // The compiler checks answers against their schemas. Checking each again would cost more than a search does.
        buildSerializer: () => () => JSON.stringify,
      },
    },
  });
  app.setErrorHandler(answerError);
  app.removeContentTypeParser('text/plain');
  // Many clients say that every POST is JSON, also one with nothing to send.
  app.addHook('onRequest', async ({ headers }) => {
    if (!headers['transfer-encoding'] && !Number(headers['content-length'])) delete headers['content-type'];
  });
  return app.withTypeProvider<ZodTypeProvider>();
}

async function listen(app: App, { host, port }: ServerOptions): Promise<string> {
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    const cause =
      error.code === 'EADDRINUSE'
        ? 'Another program has it. Choose another --port.'
        : error.code === 'EACCES'
          ? 'That takes privileges. Choose a --port above 1023.'
          : 'It is no address of this machine. Check --host.';
    throw error.syscall
      ? new Refusal(400, 'cannot-listen', `Cannot listen on port ${port} of ${host}. ${cause}`)
      : error;
  });
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return `http://${name}:${(app.server.address() as AddressInfo).port}/`;
}

/** Rejects with a `Refusal` if the options, the database or the port will not do. */
export async function startServer(options: ServerOptions): Promise<Server> {
  checkToken(options);
  speakPlainly();
  const app = createApp(options);
  const { token: _, ...settings } = options;
  const processes = new Processes(settings, WARM);
  const services: Services = { processes, options, jobs: new Jobs(processes, options, app.log) };
  const watches = new WatchRunner(processes, {
    due: () => processes.run('read', 'watchesDue', {}),
    atOnce: 1,
    timeLimitMs: options.jobTimeLimitMs,
    onRun: ({ watch, message }) =>
      app.log.info({ watch: watch.name, events: message?.events.length ?? 0, to: watch.to }, 'watch ran'),
    onFault: (err) => app.log.error({ err }, 'a watch broke off'),
  });
  async function close(): Promise<void> {
    watches.close();
    const handedBack = services.jobs.close();
    const impatience = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
    // A connection that is kept alive becomes idle only when its last answer is out.
    const sweep = setInterval(() => app.server.closeIdleConnections(), 50);
    await app.close();
    clearTimeout(impatience);
    clearInterval(sweep);
    await handedBack;
    await processes.close();
  }
  try {
    await describeApi(app, options);
    await guard(app, options);
    for (const add of [monitor, operationRoutes, jobRoutes, downloadRoutes]) add(app, services);
    serveDescription(app);
    await serveStudio(app, options.studioUrl);
    // Migrating or indexing a large database takes long, however short jobs are to be.
    const timeLimitMs = Math.max(options.timeLimitMs, options.jobTimeLimitMs);
    await processes.run('work', 'checkDatabase', {}, { timeLimitMs });
    const url = await listen(app, options);
    await services.jobs.open();
    // A watch scrapes, so it is the workers' where scrapes are.
    if (!options.distributed) void watches.wake();
    processes.run('work', 'catchUpIndex', {}, { timeLimitMs }).catch((err: Refusal) => {
      if (err.code !== 'stopping') app.log.warn({ err }, 'the search index is behind');
    });
    return { url, close };
  } catch (error) {
    await close();
    throw error;
  }
}
