import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import {
  type CrawlEvent,
  type CrawlOptions,
  crawl,
  createHttpFetcher,
  type Fetcher,
  type HttpFetcherOptions,
  type Seed,
} from '../src/index.js';

export type Handler = (response: ServerResponse, request: IncomingMessage) => void;

export interface Site {
  readonly origin: string;
  /** The paths requested so far. */
  readonly requests: string[];
}

/** Serves paths on loopback until the test ends. A string is an HTML page; `*` stands for all other paths. */
export async function serve(routes: Record<string, string | Handler>): Promise<Site> {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = request.url ?? '';
    requests.push(path);
    const route = routes[path] ?? routes['*'] ?? status(404);
    (typeof route === 'string' ? send(route) : route)(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

/** An origin at which a server has just stopped listening. */
export async function closedOrigin(): Promise<string> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return `http://127.0.0.1:${port}`;
}

export function send(body: string | Uint8Array, headers: Record<string, string> = {}): Handler {
  return (response) => response.writeHead(200, { 'content-type': 'text/html', ...headers }).end(body);
}

/** Sends the start of a body and never the rest. */
export function stall(type = 'text/html'): Handler {
  return (response) => response.writeHead(200, { 'content-type': type }).write('<p>');
}

export function status(code: number): Handler {
  return (response) => response.writeHead(code).end();
}

export function redirect(location: string): Handler {
  return (response) => response.writeHead(302, { location }).end();
}

export function page(title: string, ...links: string[]): string {
  return `<h1>${title}</h1>${links.map((link) => `<a href="${link}">link</a>`).join('')}`;
}

export function httpFetcher(options?: HttpFetcherOptions): Fetcher {
  const fetcher = createHttpFetcher(options);
  onTestFinished(() => fetcher.close());
  return fetcher;
}

export async function crawlAll(
  seed: string | readonly Seed[],
  options: Partial<CrawlOptions> = {},
): Promise<CrawlEvent[]> {
  const events: CrawlEvent[] = [];
  const brisk = { delayMs: 0, retryDelayMs: 0, sitemaps: false };
  for await (const event of crawl(seed, { fetcher: httpFetcher(), ...brisk, ...options })) events.push(event);
  return events;
}

/** One line an event, such as `page /a` or `skipped robots /b`. */
export function outline(events: readonly CrawlEvent[], origin: string): string[] {
  return events
    .map((event) => (event.type === 'page' ? `page ${event.page.url}` : `${event.type} ${event.reason} ${event.url}`))
    .map((line) => line.replace(origin, ''));
}

export async function crawlOutline(site: Site, options?: Partial<CrawlOptions>): Promise<string[]> {
  return outline(await crawlAll(site.origin, options), site.origin);
}

/** Gives every path a page of its own. */
export const anyPage: Handler = (response, request) => send(page(request.url ?? ''))(response, request);
