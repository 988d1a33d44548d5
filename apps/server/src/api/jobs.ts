import type { Job } from '@ternary/pipeline/internal';
import * as z from 'zod';
import { Refusal } from '../refusal.js';
import type { App, Services } from './app.js';
import { addRoute } from './routes.js';

/** Proxies drop a connection that is silent for a minute or so. */
const HEARTBEAT_MS = 15_000;
const MAX_STREAMS = 1000;

const schema = { tags: ['jobs'] };

const FOLLOWING = {
  ...{ ...schema, operationId: 'followJob', summary: 'Follow a job' },
  description: 'Server-sent events named `job`, each with the whole job. The stream ends when the job has.',
  response: { 200: { description: 'Events', content: { 'text/event-stream': { schema: z.string() } } } },
};

export function jobRoutes(app: App, { jobs, processes }: Services): void {
  const streams = new Set<() => void>();
  app.addHook('preClose', async () => {
    for (const end of streams) end();
  });

  addRoute(app, 'GET /api/jobs', 'listJobs', { schema }, async (query) => ({
    jobs: (await processes.run('read', 'listJobs', query)).jobs.map((job) => jobs.shown(job)),
  }));
  addRoute(app, 'GET /api/jobs/:id', 'getJob', { schema }, ({ id }) => jobs.get(id));
  addRoute(app, 'POST /api/jobs/:id/cancel', 'cancelJob', { schema }, ({ id }) => jobs.cancel(id));

  addRoute(app, 'GET /api/jobs/:id/events', 'getJob', { schema: FOLLOWING }, async ({ id }, reply) => {
    if (streams.size >= MAX_STREAMS)
      throw new Refusal(503, 'overloaded', `${MAX_STREAMS} clients are following jobs. Ask for the job instead.`);
    const first = await jobs.get(id);
    const { raw } = reply.hijack();
    const headers = { 'content-type': 'text/event-stream', 'cache-control': 'no-store', 'x-accel-buffering': 'no' };
    raw.writeHead(200, { ...(reply.getHeaders() as Record<string, string>), ...headers });
    const heartbeat = setInterval(() => raw.write(':\n\n'), HEARTBEAT_MS);
    let sent = '';
    // A job goes with its site.
    const send = (job: Job | undefined) => {
      const text = JSON.stringify(job);
      // Each event has all there is to know, so a slow reader can miss any but the last.
      if (job && text !== sent && (job.endedAt || !raw.writableNeedDrain)) {
        raw.write(`event: job\ndata: ${text}\n\n`);
        sent = text;
      }
      if (!job || job.endedAt) end();
    };
    const end = () => {
      clearInterval(heartbeat);
      jobs.events.off(String(id), send);
      streams.delete(end);
      raw.end();
    };
    jobs.events.on(String(id), send);
    streams.add(end);
    raw.on('close', end);
    send(first);
    if (raw.destroyed) end();
  });
}
