// Both ends of a request that one worker wants and another makes.
import { setTimeout as sleep } from 'node:timers/promises';
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Fetcher } from '@ternary/crawler';
import {
  answerRelayed,
  createRelayFetcher,
  createTransport,
  pauseAfter,
  type RelayedAnswer,
  type RelayedRequest,
  type Transport,
} from '@ternary/crawler/internal';
import type { Caller } from './caller.js';
import { askForTurn, holdOff } from './host-gate.js';
import type { HttpSettings, Order } from './order.js';
import type { Reply } from './replies.js';
import type { ClusterDb } from './tables.js';

/** For a longer wait, a job goes back to the queue and leaves its place to another host's. */
const MAX_WAIT_IN_PLACE_MS = 2000;

export interface RequestTask {
  readonly request: RelayedRequest;
  readonly http: HttpSettings;
}

export interface NetworkOptions {
  /** Default: HTTP_PROXY and HTTPS_PROXY. */
  readonly proxy?: string;
  /** Refuse loopback and private addresses even where an order names them. */
  readonly publicOnly?: boolean;
}

export function fetcherFor(caller: Caller, { http = {}, options = {} }: NonNullable<Order['web']>): Fetcher {
  return createRelayFetcher({
    userAgent: http.userAgent,
    headers: http.headers,
    pace: { gapMs: options.delayMs ?? 0, retryDelayMs: 0, maxRetryAfterMs: 0 },
    async send(request, signal) {
      const task: RequestTask = { request, http };
      const { value, body } = await caller.call<Omit<RelayedAnswer, 'body'>>('requests', task, signal);
      return { ...value, body: body ? inflateRawSync(body) : new Uint8Array() };
    },
  });
}

/** Makes requests, each in its host's turn. */
export class Requester {
  readonly #db: ClusterDb;
  readonly #options: NetworkOptions;
  /** By their settings, so that a scrape keeps its connections. */
  readonly #transports = new Map<string, { readonly transport: Transport; open: number; isRecent: boolean }>();

  constructor(db: ClusterDb, options: NetworkOptions) {
    this.#db = db;
    this.#options = options;
    // A proxy that will not do is to stop the worker now, and not every scrape later.
    createTransport({ proxy: options.proxy });
  }

  /** `stop` ends only the wait for a turn. */
  async answer({ request, http }: RequestTask, stop: AbortSignal): Promise<Reply | { readonly waitMs: number }> {
    const { site, pace } = request;
    let turn = await askForTurn(this.#db, site, pace?.gapMs ?? 0);
    while ('waitMs' in turn) {
      if (turn.waitMs > MAX_WAIT_IN_PLACE_MS) return turn;
      await sleep(Math.ceil(turn.waitMs), undefined, { signal: stop });
      turn = await askForTurn(this.#db, site, pace?.gapMs ?? 0);
    }
    const handBack = turn.onSent;
    let handedBack: Promise<void> | undefined;
    // If this fails, the ticket lapses.
    const onSent = () => (handedBack ??= handBack().catch(() => {}));
    const named = request.named && !this.#options.publicOnly;
    const { body, ...value } = await this.#withTransport(http, (transport) =>
      answerRelayed(transport, { ...request, named }, { onSent }),
    ).finally(onSent);

    const pauseMs = value.head && pace && pauseAfter(value.head, pace);
    if (pauseMs && pauseMs <= pace.maxRetryAfterMs) await holdOff(this.#db, site, pauseMs);
    if (request.named && !named && value.failure?.code === 'private-address')
      value.failure = {
        ...value.failure,
        message: `${site} is not a public address, and the workers fetch no others.`,
      };
    return { value, body: body.length > 0 ? deflateRawSync(body, { level: constants.Z_BEST_SPEED }) : undefined };
  }

  /** Closes the connections that have not been used since the last call, or all. */
  async tidy(isClosing = false): Promise<void> {
    for (const [key, entry] of this.#transports) {
      const isKept = !isClosing && (entry.isRecent || entry.open > 0);
      entry.isRecent = false;
      if (isKept) continue;
      this.#transports.delete(key);
      await entry.transport.close();
    }
  }

  async #withTransport<T>(http: HttpSettings, work: (transport: Transport) => Promise<T>): Promise<T> {
    const { userAgent, headers, timeoutMs, maxBytes } = http;
    const key = JSON.stringify(http);
    const entry = this.#transports.get(key) ?? {
      transport: createTransport({ userAgent, headers, timeoutMs, maxBytes, proxy: this.#options.proxy }),
      open: 0,
      isRecent: true,
    };
    this.#transports.set(key, entry);
    entry.open++;
    entry.isRecent = true;
    return work(entry.transport).finally(() => entry.open--);
  }
}
