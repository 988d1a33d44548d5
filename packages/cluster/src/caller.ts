import { randomUUID } from 'node:crypto';
import { ClusterError } from './errors.js';
import type { Link, QueueName } from './link.js';
import { Bell, type Call, type Reply, takeReplies } from './replies.js';

/** How often to look for jobs that have ended with no answer. */
const CHECK_MS = 1000;
/** A job that is lost this often is itself the cause. */
const MAX_LOSSES = 10;

interface Waiting {
  readonly queue: QueueName;
  readonly call: Call;
  /** Infinity until it has been added. */
  addedAt: number;
  losses: number;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

/** Has tasks done by the workers, at least once each, and waits for their answers. */
export class Caller {
  readonly #link: Link;
  readonly #name = `ternary-${randomUUID()}`;
  readonly #waiting = new Map<string, Waiting>();
  readonly #bell: Bell;
  #calls = 0;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;
  #collecting: Promise<void> = Promise.resolve();
  #nextCollection: Promise<void> | undefined;

  constructor(link: Link) {
    this.#link = link;
    this.#bell = new Bell(link.url, this.#name, () => void this.#collect().catch((error) => this.#fail(error)));
    this.#keepChecking();
  }

  async call<Value>(
    queue: QueueName,
    task: unknown,
    signal?: AbortSignal,
  ): Promise<{ value: Value; body?: Uint8Array }> {
    signal?.throwIfAborted();
    const id = `${this.#name}-${this.#calls++}`;
    const abort = () => this.#waiting.get(id)?.reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    try {
      const { value, body, failure } = await new Promise<Reply>((resolve, reject) => {
        const call = { caller: this.#name, task: JSON.stringify(task) };
        const waiting = { queue, call, addedAt: Infinity, losses: 0, resolve, reject };
        this.#waiting.set(id, waiting);
        this.#add(id, waiting).catch(reject);
      });
      if (failure) throw new ClusterError(failure.code, failure.message);
      return { value: value as Value, body };
    } catch (error) {
      // So that a crawl which has ended makes no more requests. One that a worker has already is left to it.
      if (signal?.aborted) await this.#link.withQueue(queue, (jobs) => jobs.remove(id).catch(() => 0));
      throw error;
    } finally {
      signal?.removeEventListener('abort', abort);
      this.#waiting.delete(id);
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await this.#bell.close();
  }

  async #add(id: string, waiting: Waiting): Promise<void> {
    await this.#link.withQueue(waiting.queue, (jobs) => jobs.add(waiting.queue, waiting.call, { jobId: id }));
    waiting.addedAt = performance.now();
  }

  /** Resolves after a look at the replies that began after this call. Calls that come together share one. */
  #collect(): Promise<void> {
    this.#nextCollection ??= this.#collecting.then(async () => {
      this.#nextCollection = undefined;
      for (const [id, reply] of await takeReplies(this.#link.db, this.#name)) {
        this.#waiting.get(id)?.resolve(reply);
        this.#waiting.delete(id);
      }
    });
    this.#collecting = this.#nextCollection.catch(() => {});
    return this.#nextCollection;
  }

  #keepChecking(): void {
    if (this.#isClosed) return;
    void this.#bell.listen();
    this.#timer = setTimeout(() => {
      this.#check()
        .catch((error) => this.#fail(error))
        .finally(() => this.#keepChecking());
    }, CHECK_MS);
  }

  /** A job is removed after its reply is sent. So one that is gone, and still has none at the next look, was lost. */
  async #check(): Promise<void> {
    const gone: string[] = [];
    for (const [id, { queue, addedAt }] of [...this.#waiting]) {
      if (performance.now() - addedAt < CHECK_MS) continue;
      if ((await this.#link.withQueue(queue, (jobs) => jobs.getJobState(id))) === 'unknown') gone.push(id);
    }
    if (this.#waiting.size > 0) await this.#collect();
    for (const id of gone) {
      const waiting = this.#waiting.get(id);
      if (!waiting) continue;
      if (++waiting.losses < MAX_LOSSES) await this.#add(id, waiting);
      else waiting.reject(new ClusterError('lost-job', `A job was lost ${MAX_LOSSES} times. See the workers' logs.`));
    }
  }

  #fail(error: unknown): void {
    for (const { reject } of this.#waiting.values()) reject(error);
  }
}
