// What a server or a worker puts around a fetcher, since its requests are made for others.
import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { CrawlerError, type Fetcher } from '@ternary/crawler';
import { isIntranetName, mayReach, pauseAfter, publicOnly, siteOf } from '@ternary/crawler/internal';
import type { HostGate } from '@ternary/store/internal';
import { privateAddressError } from './environment.js';

/** The crawler lets the addresses that its user names be private. This takes that away, and leaves them their log-in. */
export class PublicOnly {
  readonly #named: Set<string>;
  readonly #forecasts = new Map<string, Promise<boolean>>();

  constructor(urls: readonly string[]) {
    this.#named = new Set(urls.flatMap((url) => (URL.canParse(url) ? new URL(url).hostname : [])));
  }

  /** For the transport, which so checks the very address that it connects to. */
  readonly lookup: LookupFunction = (host, options, done) =>
    (this.#named.has(host) ? publicOnly(lookup) : (lookup as LookupFunction))(host, options, done);

  around(inner: Fetcher): Fetcher {
    const fetch: Fetcher['fetch'] = async (url, request) => {
      const { hostname } = new URL(url);
      if (request.named) this.#named.add(hostname);
      if (!request.named || (await this.seemsPublic(hostname))) return inner.fetch(url, request);
      const { message, option } = privateAddressError(hostname);
      throw Object.assign(new CrawlerError('private-address', message), { option });
    };
    return { ...inner, fetch };
  }

  /** An address that is written out is never looked up, and a proxy looks names up by itself. */
  async seemsPublic(host: string): Promise<boolean> {
    if (!mayReach(host, { named: false })) return false;
    if (isIP(host) || host.startsWith('[')) return true;
    if (isIntranetName(host)) return false;
    const forecast =
      this.#forecasts.get(host) ??
      new Promise<boolean>((resolve) => this.lookup(host, {}, (error) => resolve(!(error instanceof CrawlerError))));
    this.#forecasts.set(host, forecast);
    return forecast;
  }
}

/** Makes each request in its host's turn. `delayMs` is for those that are no part of a crawl, and so have no pace. */
export function gated(inner: Fetcher, gate: HostGate, delayMs = 0): Fetcher {
  const fetch: Fetcher['fetch'] = async (url, request) => {
    const [host, { pace, signal }] = [siteOf(new URL(url)), request];
    const handBack = await gate.enter(host, pace?.gapMs ?? delayMs, signal);
    let handedBack: Promise<void> | undefined;
    // If this fails, the ticket lapses.
    const onSent = () => (handedBack ??= handBack().catch(() => {}));
    const response = await inner.fetch(url, { ...request, onSent }).finally(onSent);
    const pauseMs = pace && pauseAfter(response, pace);
    if (pauseMs && pauseMs <= pace.maxRetryAfterMs) await gate.holdOff(host, pauseMs);
    return response;
  };
  return { ...inner, fetch };
}
