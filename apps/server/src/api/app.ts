import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Processes } from '@ternary/pipeline/internal';
import type { FastifyBaseLogger, FastifyInstance, RawServerDefault } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Jobs } from '../jobs.js';
import type { ServerOptions } from '../settings.js';

export type App = FastifyInstance<
  RawServerDefault,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** What routes hand their work to. */
export interface Services {
  readonly processes: Processes;
  readonly jobs: Jobs;
  readonly options: ServerOptions;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** It answers without a token. */
    isOpen?: boolean;
    /** It counts against the rate limit for work, as all but GET requests do. */
    isWork?: boolean;
  }
}
