// Errors as problem+json (RFC 9457).
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { Refusal, refusalFor } from '../refusal.js';

const MEDIA_TYPE = 'application/problem+json; charset=utf-8';
/** Enough to see what is wrong with a request. */
const MAX_FAULTS = 5;

export type Problem = { type: string; title: string; status: number; code: string; detail: string; option?: string };

export const problem: z.ZodType<Problem> = z
  .object({
    ...{ type: z.string(), title: z.string(), status: z.int(), code: z.string(), detail: z.string() },
    option: z.string().optional().describe('The option at fault, or the one that is the way out.'),
  })
  .meta({ id: 'Problem' });

function problemOf({ status, code, message, option }: Refusal): Problem {
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail: message, option };
}

function invalid({ validation = [], validationContext }: FastifyError): Refusal {
  const places = validation.slice(0, MAX_FAULTS).map(({ instancePath }) => instancePath.slice(1).replaceAll('/', '.'));
  const whole = validationContext === 'querystring' ? 'The query' : `The ${validationContext}`;
  const faults = places.map((place, nth) => `${place || whole}: ${validation[nth].message}.`);
  return new Refusal(400, 'invalid-request', faults.join(' '), { option: places[0] || undefined });
}

function refusalOf(error: FastifyError, { routeOptions }: FastifyRequest): Refusal {
  if (error.validation) return invalid(error);
  const { statusCode: status = 500 } = error;
  if (status === 413) {
    const message = `The body is over the limit of ${routeOptions.bodyLimit} bytes. Send less, or raise --max-body-size.`;
    return new Refusal(status, 'body-too-large', message);
  }
  if (status === 415) return new Refusal(status, 'not-json', 'Send JSON, with "Content-Type: application/json".');
  return status >= 400 && status < 500
    ? new Refusal(status, 'invalid-request', `${error.message}.`)
    : refusalFor(error);
}

export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusalOf(error, request);
  if (refusal.status === 500) request.log.error({ err: refusal.cause }, refusal.message);
  if (refusal.code === 'overloaded' || refusal.code === 'stopping') reply.header('retry-after', 1);
  reply.removeHeader('content-disposition');
  reply
    .code(refusal.status)
    .type(MEDIA_TYPE)
    .send(JSON.stringify(problemOf(refusal)));
}

/** For what Node refuses before there is a request. */
export function answerClientError({ code }: { code: string }, socket: Socket): void {
  const refusal =
    code === 'HPE_HEADER_OVERFLOW'
      ? new Refusal(431, 'request-too-long', 'The address and the headers are too long. Shorten the query.')
      : code === 'ERR_HTTP_REQUEST_TIMEOUT'
        ? new Refusal(408, 'request-too-slow', 'The request took too long to arrive. Send it again.')
        : new Refusal(400, 'invalid-request', 'The request is not HTTP. This server speaks no TLS: use http://.');
  const body = JSON.stringify(problemOf(refusal));
  const head = [
    `HTTP/1.1 ${refusal.status} ${STATUS_CODES[refusal.status]}`,
    `Content-Type: ${MEDIA_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroySoon();
}
