// The health check and Prometheus metrics.
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import * as z from 'zod';
import type { App, Services } from '../api/app.js';

/** A health check that takes longer than this has its answer. */
const HEALTH_LIMIT_MS = 10_000;

export type Health = { status: 'ok'; version: string; allowsRendering: boolean; maxJobPages: number };

const health: z.ZodType<Health> = z.object({
  status: z.literal('ok'),
  version: z.string(),
  allowsRendering: z.boolean(),
  maxJobPages: z.number(),
});

function metricsOf(app: App, { processes, jobs }: Services): Registry {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const durations = new Histogram({
    name: 'ternary_http_request_duration_seconds',
    help: 'The time taken to answer a request.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 60],
    registers,
  });
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode: status, elapsedTime }) => {
    durations.observe({ method, route: routeOptions.url ?? 'other', status }, elapsedTime / 1000);
  });
  const ended = new Counter({
    name: 'ternary_jobs_ended_total',
    help: 'Jobs that have ended.',
    labelNames: ['kind', 'state'],
    registers,
  });
  jobs.events.on('end', ({ kind, state }) => ended.inc({ kind, state }));
  new Gauge({
    name: 'ternary_jobs',
    help: 'Jobs that are under way.',
    labelNames: ['state'],
    registers,
    async collect() {
      // The other metrics are wanted most when the database does not answer.
      const { jobs: open } = await processes
        .run('read', 'listJobs', { open: true, limit: 1000 }, { timeLimitMs: HEALTH_LIMIT_MS })
        .catch(() => ({ jobs: [] }));
      for (const state of ['queued', 'running']) this.set({ state }, open.filter((job) => job.state === state).length);
    },
  });
  new Gauge({
    name: 'ternary_tasks_waiting',
    help: 'Requests that wait for a worker process.',
    labelNames: ['lane'],
    registers,
    collect() {
      for (const lane of ['read', 'work'] as const) this.set({ lane }, processes.waiting(lane));
    },
  });
  return register;
}

export function monitor(app: App, services: Services): void {
  const { processes, options } = services;
  const metrics = metricsOf(app, services);
  const tags = ['server'];

  app.get(
    '/api/health',
    {
      config: { isOpen: true },
      logLevel: 'warn',
      schema: {
        tags,
        operationId: 'getHealth',
        summary: 'Check that a worker can read the database',
        security: [],
        response: { 200: health },
      },
    },
    async () => {
      await processes.run('read', 'checkDatabase', {}, { timeLimitMs: HEALTH_LIMIT_MS });
      const { version, allowRender, maxJobPages } = options;
      return { status: 'ok' as const, version, allowsRendering: allowRender === true, maxJobPages };
    },
  );

  app.get(
    '/metrics',
    {
      logLevel: 'warn',
      schema: {
        tags,
        operationId: 'getMetrics',
        summary: 'Get metrics for Prometheus',
        response: { 200: { description: 'Metrics', content: { 'text/plain': { schema: z.string() } } } },
      },
    },
    async (_, reply) => reply.type(metrics.contentType).send(await metrics.metrics()),
  );
}
