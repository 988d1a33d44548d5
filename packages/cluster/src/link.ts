import { setTimeout as sleep } from 'node:timers/promises';
import { isPostgresUrl, openStore, type ReconnectOptions, type Store } from '@ternary/store';
import { postgresAddress } from '@ternary/store/internal';
import {
  createPostgresBackend,
  type JobProgress,
  type PostgresConnectionOptions,
  type Processor,
  Queue,
  Worker,
} from 'bullmq';
import { sql } from 'kysely';
import { ClusterError } from './errors.js';
import { type ClusterDb, openTables } from './tables.js';

/** One job of `scrapes` drives a site, and makes the jobs of the other two. */
export type QueueName = 'scrapes' | 'requests' | 'extraction';

export type JobQueue = Queue<unknown, unknown, string, unknown, unknown, string, Backend, PostgresConnectionOptions>;
export type JobWorker = Worker<unknown, unknown, string, Backend, JobProgress, PostgresConnectionOptions>;
type Backend = ReturnType<typeof createPostgresBackend>;

/** Not BullMQ's usual one, which another program may keep at another version. */
const QUEUE_SCHEMA = 'ternary_queue';
const TRIES = { most: 8, gapMs: 250 };
/** Nothing reads BullMQ's events, and 0 would keep them all. */
const EVENTS_KEPT = 100;

/**
 * A dead worker's jobs are taken up after about ten seconds. A shorter lock would be lost to the extraction of one
 * large page. A job is never given up for the death of its workers, since whoever waits for it decides that.
 */
const RECOVERY = { lockDuration: 10_000, stalledInterval: 1000, maxStalledCount: 1_000_000, runRetryDelay: 500 };

/** One process's connections to a cluster's database. */
export class Link {
  readonly url: string;
  readonly store: Store;
  readonly db: ClusterDb;
  readonly #queues = new Map<QueueName, Promise<JobQueue>>();

  private constructor(url: string, store: Store, db: ClusterDb) {
    this.url = url;
    this.store = store;
    this.db = db;
  }

  /** Makes whatever the database lacks. Any number of processes may do so at once. */
  static async open(url: string, options: ReconnectOptions): Promise<Link> {
    if (!isPostgresUrl(url))
      throw new ClusterError('not-distributable', 'Workers share a PostgreSQL database. Give its postgres:// URL.');
    const store = await openStore(url, options);
    const db = await openTables(url, options).catch(async (error) => {
      await store.close();
      throw error;
    });
    const link = new Link(url, store, db);
    await link
      .withQueue('scrapes', async () => {})
      .catch(async (error) => {
        await link.close();
        throw error;
      });
    return link;
  }

  /** Calls `work` again if it fails, once the database answers. So it must bear being repeated. */
  withQueue<T>(name: QueueName, work: (queue: JobQueue) => Promise<T>): Promise<T> {
    return this.#patiently(async () => {
      const queue = this.#queues.get(name) ?? this.#openQueue(name);
      this.#queues.set(name, queue);
      return work(await queue);
    });
  }

  /** Its `run` is yet to be called. */
  openWorker(name: QueueName, concurrency: number, processor: Processor): Promise<JobWorker> {
    const options = { ...RECOVERY, concurrency, autorun: false, connection: this.#connection(name) };
    return this.#patiently(() => ready(new Worker(name, processor, options, createPostgresBackend)));
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#queues.values()].map(async (queue) => (await queue).close()));
    await Promise.all([this.db.destroy(), this.store.close()]);
  }

  #connection(name: QueueName) {
    const { config } = postgresAddress(this.url, QUEUE_SCHEMA);
    // Whoever waits for one of these jobs adds it again if a crash has lost it.
    const options = name === 'scrapes' ? config.options : `${config.options} -c synchronous_commit=off`;
    return { ...config, options, schema: QUEUE_SCHEMA, max: name === 'requests' ? 2 : 1 };
  }

  async #openQueue(name: QueueName): Promise<JobQueue> {
    const options = {
      connection: { ...this.#connection(name), migrate: name === 'scrapes' },
      streams: { events: { maxLen: EVENTS_KEPT } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    };
    try {
      return await ready(new Queue(name, options, createPostgresBackend));
    } catch (error) {
      // BullMQ remembers a first connection that failed for as long as the object lasts.
      this.#queues.delete(name);
      throw error;
    }
  }

  async #patiently<T>(work: () => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await work();
      } catch (cause) {
        const message = `The job queue in ${this.store.name} failed: ${(cause as Error).message}`;
        if (tries === TRIES.most) throw new ClusterError('queue-failed', message, { cause });
      }
      await sleep(TRIES.gapMs);
      await sql`select`.execute(this.db);
    }
  }
}

async function ready<Part extends JobQueue | JobWorker>(part: Part): Promise<Part> {
  // It reconnects by itself, and prints the stack of any error that has no listener.
  (part as JobQueue).on('error', () => {});
  try {
    await part.waitUntilReady();
    return part;
  } catch (error) {
    await part.close().catch(() => {});
    throw error;
  }
}
