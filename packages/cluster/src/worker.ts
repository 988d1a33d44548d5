import { once, setMaxListeners } from 'node:events';
import { Worker as Thread } from 'node:worker_threads';
import { type PlacementTask, placementWorker } from '@ternary/pipeline/internal';
import { DelayedError, type Job, type Processor, WaitingError } from 'bullmq';
import { failureOf, isPassing } from './errors.js';
import { TASKS_A_WORKER } from './extraction.js';
import { forgetIdleHosts } from './host-gate.js';
import { type JobWorker, Link } from './link.js';
import type { Outcome } from './order.js';
import { enqueue, type OrderKey, openOrders, readOrder, updateOrder } from './orders.js';
import { type Call, forgetOldReplies, type Reply, sendReply } from './replies.js';
import { type NetworkOptions, Requester, type RequestTask } from './requests.js';
import { WORKER_DEFAULTS } from './worker-defaults.js';

const TIDY_MS = 60_000;
/** An outage is told once, though each pool of connections meets it. */
const OUTAGE_NOTICE_MS = 10_000;

export interface WorkerOptions extends NetworkOptions {
  /** Requests in flight. Default: 64. */
  readonly maxRequests?: number;
  /** Sites that it drives at a time, each in a thread. Default: 4. */
  readonly maxSites?: number;
  /** Told, in a line, of each site that it takes up or ends, and of outages. */
  log?(message: string): void;
}

export interface RunningWorker {
  /** The database, without its password. */
  readonly database: string;
  /** Finishes its requests, and hands its sites to the other workers. */
  close(): Promise<void>;
}

async function handBack(job: Job, token: string | undefined): Promise<never> {
  await job.moveToWait(token);
  throw new WaitingError();
}

/** A job that fails is removed, and its caller adds it again. */
function answering<Task>(
  link: Link,
  stop: AbortSignal,
  answer: (task: Task) => Promise<Reply | { readonly waitMs: number }>,
): Processor<Call> {
  return async (job, token) => {
    const reply = await answer(JSON.parse(job.data.task)).catch((error) => {
      if (stop.aborted) return handBack(job, token);
      if (isPassing(error)) throw error;
      return { failure: failureOf(error) };
    });
    if (!('waitMs' in reply)) return sendReply(link.db, job.id as string, job.data.caller, reply);
    await job.moveToDelayed(Date.now() + Math.ceil(reply.waitMs), token);
    throw new DelayedError();
  };
}

/** Ending the thread is safe at any point, as the death of a process is. */
async function driveInThread(link: Link, key: OrderKey, stop: AbortSignal): Promise<void> {
  const thread = new Thread(new URL('scrape-thread.js', import.meta.url), { workerData: { url: link.url, key } });
  try {
    await once(thread, 'message', { signal: stop });
  } catch (error) {
    if (stop.aborted || isPassing(error)) throw error;
    const outOfMemory = {
      code: 'out-of-memory',
      message: 'A worker ran out of memory. Raise its --max-old-space-size.',
    };
    const isOutOfMemory = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    const failure = isOutOfMemory ? outOfMemory : failureOf(error);
    await updateOrder(link.db, key, { outcome: { failure, warnings: [] } });
  } finally {
    await thread.on('error', () => {}).terminate();
  }
}

function driving(link: Link, stop: AbortSignal, log: (message: string) => void): Processor<OrderKey> {
  return async (job, token, lockLost) => {
    const key = job.data;
    if ((await readOrder(link.db, key))?.outcome !== null) return;
    const address = (await link.store.siteById(key.siteId))?.address;
    log(`Took up ${address}`);
    const either = new AbortController();
    for (const signal of [stop, lockLost]) signal?.addEventListener('abort', () => either.abort(), either);
    try {
      stop.throwIfAborted();
      await driveInThread(link, key, either.signal);
    } catch (error) {
      log(`Handed back ${address}`);
      if (!stop.aborted) throw error;
      await handBack(job, token);
    } finally {
      either.abort();
    }
    const outcome: Outcome | null = JSON.parse((await readOrder(link.db, key))?.outcome ?? 'null');
    log(outcome?.receipt ? `Finished ${address}` : `Stopped ${address}: ${outcome?.failure?.message ?? 'Restarted.'}`);
  };
}

/** Resolves once it is taking jobs. From then on it waits for a database that has gone away, however long. */
export async function startWorker(url: string, options: WorkerOptions = {}): Promise<RunningWorker> {
  const { maxRequests = WORKER_DEFAULTS.maxRequests, maxSites = WORKER_DEFAULTS.maxSites, log = () => {} } = options;
  let toldAt = -Infinity;
  const link = await Link.open(url, {
    reconnectMs: Infinity,
    onOutage(message) {
      if (performance.now() - toldAt > OUTAGE_NOTICE_MS) log(message);
      toldAt = performance.now();
    },
  });
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const workers: JobWorker[] = [];
  let requester: Requester | undefined;
  let timer: NodeJS.Timeout | undefined;
  const close = async () => {
    clearInterval(timer);
    // First, or a job that is handed back would be taken again here.
    const closing = workers.map((worker) => worker.close());
    stop.abort();
    await Promise.all(closing);
    await requester?.tidy(true);
    await link.close();
  };

  try {
    const [requests, place] = [new Requester(link.db, options), placementWorker(link.store)];
    requester = requests;
    const request = answering<RequestTask>(link, stop.signal, (task) => requests.answer(task, stop.signal));
    const extract = answering<PlacementTask>(link, stop.signal, async (task) => ({ value: await place(task) }));
    workers.push(await link.openWorker('requests', maxRequests, request));
    workers.push(await link.openWorker('extraction', TASKS_A_WORKER, extract));
    const driver = await link.openWorker('scrapes', maxSites, driving(link, stop.signal, log));
    workers.push(driver);
    driver.on('lockRenewalFailed', (ids) => {
      for (const id of ids) driver.cancelJob(id);
    });
    const tidy = async () => {
      await Promise.all([requests.tidy(), forgetOldReplies(link.db), forgetIdleHosts(link.db)]);
      // Its submitter may have died between placing it and adding its job.
      for (const key of await openOrders(link.db)) await enqueue(link, key);
    };
    timer = setInterval(() => tidy().catch(() => {}), TIDY_MS);
  } catch (error) {
    await close();
    throw error;
  }
  for (const worker of workers) worker.run().catch((error) => log(`Stopped taking jobs: ${error.message}`));
  return { database: link.store.name, close };
}
