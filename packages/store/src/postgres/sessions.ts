import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { StoreError } from '../errors.js';
import type { PostgresAddress } from './address.js';
import { explained, isFull, isOutage, tlsBlame, unreachable } from './faults.js';
import type { Tls } from './tls.js';
import { parsersFrom } from './values.js';

const RETRY_GAP_MS = { first: 50, most: 1000 };
const IDLE_MS = 10_000;

export interface ReconnectOptions {
  /** How long to wait for a PostgreSQL server that has gone away. Default: 60,000. */
  readonly reconnectMs?: number;
  /** Told when such a wait begins. */
  onOutage?(message: string): void;
}

export interface SessionOptions extends ReconnectOptions {
  /** The most connections. */
  readonly size: number;
  /** Takes the locks that each new connection must hold, which then stays open. False means "not yet". */
  prepare?(client: pg.ClientBase): Promise<boolean>;
}

/** When it has no password to give, `pg` leaves the socket open, and so the process alive until the server gives up. */
class TidyClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    this.connection.on('error', () => this.connection.stream.destroy());
  }
}

/** A pool of connections that waits for a server which has answered before, and has gone away. */
export class Sessions {
  readonly name: string;
  readonly #address: PostgresAddress;
  /** A pool for each way to connect, with the one that worked last in front. */
  #pools: { readonly ssl: Tls; readonly pool: pg.Pool }[];
  readonly #options: SessionOptions;
  readonly #prepared = new WeakSet<pg.PoolClient>();
  #wasConnected = false;
  #outSince: number | undefined;
  #hasTold = false;

  constructor(address: PostgresAddress, options: SessionOptions) {
    this.name = address.name;
    this.#address = address;
    this.#options = options;
    this.#pools = address.attempts.map((ssl) => {
      const pool = new pg.Pool({
        ...address.config,
        ssl,
        Client: TidyClient,
        pipeline: true,
        types: parsersFrom(pg.types),
        max: options.size,
        idleTimeoutMillis: options.prepare ? 0 : IDLE_MS,
      });
      // A broken connection fails its next query. Without listeners it would end the process.
      pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
      return { ssl, pool };
    });
  }

  async take(): Promise<pg.PoolClient> {
    const { reconnectMs = 60_000, onOutage } = this.#options;
    for (let gap = RETRY_GAP_MS.first; ; gap = Math.min(2 * gap, RETRY_GAP_MS.most)) {
      if (this.#pools[0].pool.ending)
        throw new StoreError('unreachable', `The connection to ${this.name} has been closed.`);
      try {
        const client = await this.#connect();
        [this.#wasConnected, this.#outSince, this.#hasTold] = [true, undefined, false];
        return client;
      } catch (error) {
        const known = explained(error, this.name);
        if (known instanceof StoreError) throw known;
        if (!isOutage(error) || !this.#wasConnected) throw unreachable(error, this.name, this.#wasConnected);
        // A pool that may not grow has lost nothing, and one of its connections will soon be free.
        const isLost = !isFull(error) || this.#pools[0].pool.totalCount === 0;
        if (isLost && !this.#hasTold) onOutage?.(`The connection to ${this.name} was lost. Waiting for it.`);
        this.#hasTold ||= isLost;
        this.#outSince ??= performance.now();
        if (performance.now() - this.#outSince >= reconnectMs) throw unreachable(error, this.name, true);
      }
      await sleep(gap);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#pools.map(({ pool }) => pool.end()));
  }

  async #negotiate(): Promise<pg.PoolClient> {
    let refusal: unknown;
    for (const way of this.#pools) {
      try {
        const client = await way.pool.connect();
        this.#pools = [way, ...this.#pools.filter((other) => other !== way)];
        this.#address.connectedBy(way.ssl);
        return client;
      } catch (error) {
        if (tlsBlame(error) === 0) throw error;
        if (!refusal || tlsBlame(error) > tlsBlame(refusal)) refusal = error;
      }
    }
    throw refusal;
  }

  async #connect(): Promise<pg.PoolClient> {
    const client = await this.#negotiate();
    if (this.#prepared.has(client)) return client;
    try {
      if ((await this.#options.prepare?.(client)) === false)
        throw new Error('Connection terminated, and the server still holds its locks');
    } catch (error) {
      client.release(true);
      throw error;
    }
    this.#prepared.add(client);
    return client;
  }
}
