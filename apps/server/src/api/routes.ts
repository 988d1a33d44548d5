import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FastifyBaseLogger, FastifyInstance, RawServerDefault } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { ServerOptions } from '../settings.js';
import type { Jobs } from '../work/jobs.js';
import type { Workers } from '../work/workers.js';

export type App = FastifyInstance<
  RawServerDefault,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** What routes hand their work to. */
export interface Services {
  readonly workers: Workers;
  readonly jobs: Jobs;
  readonly options: ServerOptions;
}

export const SITE = '/api/sites/:site';
export const TABLE = '/api/sites/:site/tables/:table';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** It answers without a token. */
    isOpen?: boolean;
    /** It counts against the rate limit for work, as all but GET requests do. */
    isWork?: boolean;
  }
}
