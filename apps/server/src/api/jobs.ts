import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Refusal } from '../refusal.js';
import type { App, Services } from './routes.js';
import { id, job, scrapeRequest } from './schemas.js';
import type { Job } from './types.js';

/** Proxies drop a connection that is silent for a minute or so. */
const HEARTBEAT_MS = 15_000;
const MAX_STREAMS = 1000;

const params = z.object({ id });
const hasEnded = ({ state }: Job) => state !== 'queued' && state !== 'running';

export function accepted(reply: FastifyReply, started: Job): Job {
  reply.code(202).header('location', `/api/jobs/${started.id}`);
  return started;
}

export function jobRoutes(app: App, { jobs }: Services): void {
  const tags = ['jobs'];
  const streams = new Set<() => void>();
  app.addHook('preClose', async () => {
    for (const end of streams) end();
  });

  app.post(
    '/api/jobs',
    { schema: { tags, operationId: 'scrape', summary: 'Start a scrape', body: scrapeRequest, response: { 202: job } } },
    async ({ body }, reply) => accepted(reply, await jobs.start({ scrape: body })),
  );

  app.get(
    '/api/jobs',
    {
      schema: {
        tags,
        operationId: 'listJobs',
        summary: 'List jobs, the latest first',
        querystring: z.strictObject({
          site: id.optional(),
          limit: z.coerce.number().int().min(1).max(1000).default(100),
        }),
        response: { 200: z.object({ jobs: z.array(job) }) },
      },
    },
    async ({ query }) => ({ jobs: await jobs.list(query) }),
  );

  app.get(
    '/api/jobs/:id',
    { schema: { tags, operationId: 'getJob', summary: 'Get a job', params, response: { 200: job } } },
    (request) => jobs.get(request.params.id),
  );

  app.post(
    '/api/jobs/:id/cancel',
    {
      schema: {
        tags,
        operationId: 'cancelJob',
        summary: 'Cancel a job; what it stored stays',
        params,
        response: { 200: job },
      },
    },
    (request) => jobs.cancel(request.params.id),
  );

  app.get(
    '/api/jobs/:id/events',
    {
      schema: {
        tags,
        operationId: 'followJob',
        summary: 'Follow a job',
        description: 'Server-sent events named `job`, each with the whole job. The stream ends when the job has.',
        params,
        response: { 200: { description: 'Events', content: { 'text/event-stream': { schema: z.string() } } } },
      },
    },
    async (request, reply) => {
      if (streams.size >= MAX_STREAMS)
        throw new Refusal(503, 'overloaded', `${MAX_STREAMS} clients are following jobs. Ask for the job instead.`);
      const first = await jobs.get(request.params.id);
      const { raw } = reply.hijack();
      const headers = { 'content-type': 'text/event-stream', 'cache-control': 'no-store', 'x-accel-buffering': 'no' };
      raw.writeHead(200, { ...(reply.getHeaders() as Record<string, string>), ...headers });
      const heartbeat = setInterval(() => raw.write(':\n\n'), HEARTBEAT_MS);
      const send = (changed: Job) => {
        // Each event has all there is to know, so a slow reader can miss any but the last.
        if (changed.id !== first.id || (raw.writableNeedDrain && !hasEnded(changed))) return;
        raw.write(`event: job\ndata: ${JSON.stringify(changed)}\n\n`);
        if (hasEnded(changed)) end();
      };
      const unwatch = jobs.watch(send);
      const end = () => {
        clearInterval(heartbeat);
        unwatch();
        streams.delete(end);
        raw.end();
      };
      streams.add(end);
      raw.on('close', end);
      send(first);
      if (raw.destroyed) end();
    },
  );
}
