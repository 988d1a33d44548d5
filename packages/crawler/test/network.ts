import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIP, type LookupFunction } from 'node:net';
import { onTestFinished } from 'vitest';
import type { Fetcher } from '../src/index.js';
import type { Handler } from './site.js';

/** A resolver that knows these names, and asks nobody about any other. */
export function resolver(names: Record<string, string[]> = {}): LookupFunction {
  return (host, { all }, callback) =>
    queueMicrotask(() => {
      const found = names[host]?.map((address) => ({ address, family: isIP(address) }));
      if (!found) callback(Object.assign(new Error('unknown'), { code: 'ENOTFOUND' }), []);
      else if (all) callback(null, found);
      else callback(null, found[0].address, found[0].family);
    });
}

/** Answers with the request's target and headers. */
export const echo: Handler = (response, { url, headers }) => response.end(JSON.stringify({ url, ...headers }));

/** What `echo` saw of a request. */
export async function seenBy(fetcher: Fetcher, url: string, named = true): Promise<Record<string, string>> {
  return JSON.parse(new TextDecoder().decode((await fetcher.fetch(url, { kind: 'page', named })).body));
}

/** A proxy that connects to nothing: it answers requests itself, and refuses tunnels with 407. */
export async function mockProxy(handler: Handler = echo): Promise<{ host: string; requests: string[] }> {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    handler(response, request);
  }).on('connect', ({ url, headers }, socket) => {
    requests.push(`CONNECT ${url} ${headers['proxy-authorization']} ${headers.authorization}`);
    socket.end('HTTP/1.1 407 Who is there\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}
