// What every request must pass before its body is read, in order.
import rateLimit from '@fastify/rate-limit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { App } from '../api/app.js';
import { Refusal } from '../refusal.js';
import type { ServerOptions } from '../settings.js';
import { hostChecker, refuseOtherSites } from './hosts.js';
import { policyFor } from './policy.js';
import { AccessToken } from './token.js';

const HEADERS = {
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'cross-origin-opener-policy': 'same-origin',
};

function unauthorized(reply: FastifyReply, message: string): Refusal {
  reply.header('www-authenticate', 'Bearer');
  return new Refusal(401, 'unauthorized', message);
}

function limiter(app: App, max: number, flag: string): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  const count = app.createRateLimit({ max, timeWindow: 60_000 });
  return async (request, reply) => {
    const limit = await count(request);
    if (limit.isAllowed || !limit.isExceeded) return;
    reply.header('retry-after', limit.ttlInSeconds);
    const cause = `The limit is ${max} such requests a minute (${flag})`;
    throw new Refusal(429, 'rate-limit', `${cause}. Try again in ${limit.ttlInSeconds} s.`);
  };
}

export async function guard(app: App, options: ServerOptions): Promise<void> {
  await app.register(rateLimit, { global: false });
  const token = options.token === undefined ? undefined : new AccessToken(options.token);
  const checkHost = hostChecker(options);
  const limitAll = limiter(app, options.rateLimit, '--rate-limit');
  const limitWork = limiter(app, options.workRateLimit, '--work-rate-limit');

  app.addHook('onRequest', async (request, reply) => {
    reply.headers({ ...HEADERS, 'content-security-policy': policyFor(request.headers.cookie) });
    checkHost(request.headers);
    refuseOtherSites(request.headers);
    const { url, config } = request.routeOptions;
    // The studio's own files hold no data. The route decides, since a path can be spelt in many ways.
    if (url === undefined || url === '/*') return;
    reply.header('cache-control', 'no-store');
    await limitAll(request, reply);
    const isRefused = token !== undefined && !config.isOpen && !token.isIn(request);
    if (isRefused || config.isWork || !/^(GET|HEAD)$/.test(request.method)) await limitWork(request, reply);
    if (isRefused) throw unauthorized(reply, 'This server needs its token. Send it as "Authorization: Bearer TOKEN".');
  });

  app.post(
    '/api/session',
    {
      config: { isOpen: true },
      bodyLimit: 4096,
      schema: {
        tags: ['server'],
        operationId: 'openSession',
        summary: 'Trade the token for a cookie that lasts until the browser closes',
        security: [],
        body: z.strictObject({ token: z.string() }),
        response: { 200: z.object({}) },
      },
    },
    async (request, reply) => {
      if (token && !token.is(request.body.token)) throw unauthorized(reply, "That is not this server's token.");
      if (token) reply.header('set-cookie', token.cookieFor(request));
      return {};
    },
  );
}
