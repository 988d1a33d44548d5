import { Context, type Job, JobRunner, openFetcher, Processes, runTask, WatchRunner } from '@ternary/pipeline/internal';
import { checkShared } from './errors.js';
import { helpOthers } from './helper.js';
import { RELEASE } from './release.js';
import { WORKER_DEFAULTS } from './worker-defaults.js';

const TIDY_MS = 3_600_000;

export interface WorkerOptions {
  /** Requests in flight, shared evenly among `maxSites`. Default: 64. */
  readonly maxRequests?: number;
  /** Sites that it scrapes at a time, each in a process. Default: 4. */
  readonly maxSites?: number;
  /** Default: HTTP_PROXY and HTTPS_PROXY. */
  readonly proxy?: string;
  /** False fetches from the loopback and private addresses that a scrape names. Default: true. */
  readonly publicOnly?: boolean;
  /** Read the files of cookies and headers that a scrape names. Whoever can write to the database can name any file. */
  readonly allowFiles?: boolean;
  /**
   * Only the command's bundle has a browser.
   * @internal
   */
  readonly allowRender?: boolean;
  /** @internal */
  readonly useSandbox?: boolean;
  /** Told, in a line, of its build, of each site that it takes up, leaves or ends, of help that it has given, and of outages. */
  log?(message: string): void;
}

export interface RunningWorker {
  /** The database, without its password. */
  readonly database: string;
  /** Hands its sites to the other workers. */
  close(): Promise<void>;
}

function newsOf({ state, address, error }: Job): string {
  if (state === 'failed' || state === 'cancelled')
    return `Stopped ${address}: ${error?.message ?? 'It was cancelled.'}`;
  return `${state === 'done' ? 'Finished' : 'Handed back'} ${address}`;
}

/** Resolves once it is taking jobs. From then on it waits for a database that has gone away, however long. */
export async function startWorker(url: string, options: WorkerOptions = {}): Promise<RunningWorker> {
  const { maxRequests = WORKER_DEFAULTS.maxRequests, maxSites = WORKER_DEFAULTS.maxSites, log = () => {} } = options;
  const { proxy, publicOnly = true, allowFiles, allowRender, useSandbox } = options;
  checkShared(url);
  const settings = {
    ...{ db: url, reconnectMs: Number.MAX_SAFE_INTEGER, sharesHosts: true, concurrentJobs: maxSites },
    ...{ proxy, allowPrivate: !publicOnly, allowFiles, allowRender, useSandbox, release: RELEASE },
    maxConcurrency: Math.max(1, Math.floor(maxRequests / maxSites)),
  };
  // A proxy that will not do is to stop the worker now, and not every scrape later.
  await (await openFetcher({}, settings, () => {})).close();
  const context = new Context(settings, { onOutage: log });
  const store = await context.store();
  const processes = new Processes({ ...settings, module: new URL('task-process.js', import.meta.url) });
  const runner = new JobRunner(processes, {
    runners: ['workers'],
    concurrentJobs: maxSites,
    runStep: (name, input) => runTask(name, input, context),
    onFault: (error) => log(`Failed: ${(error as Error).stack ?? error}`),
    onDecline: ({ address }, reason) => log(`Left ${address} to the other workers: ${reason}`),
    onChange(job, was) {
      if (!was) log(`Took up ${job.address}`);
      else if (job.state !== 'running') log(newsOf(job));
    },
  });
  const board = store.taskBoard(RELEASE);
  const tidy = () => Promise.allSettled([store.hosts().forgetIdleHosts(), board.forgetOldTasks()]);
  await tidy();
  const timer = setInterval(tidy, TIDY_MS);
  const watches = new WatchRunner(processes, {
    due: () => runTask('watchesDue', {}, context),
    atOnce: Math.max(1, maxSites >> 1),
    onRun: ({ watch, message }) => log(message?.summary ?? `${watch.name}: nothing new`),
    onFault: (error) => log(`A watch failed: ${(error as Error).stack ?? error}`),
  });
  log(`Shares work with the workers of build ${RELEASE}`);
  void runner.wake();
  void watches.wake();
  const closing = new AbortController();
  void helpOthers(board, processes, { signal: closing.signal, isIdle: () => runner.isIdle, log });
  return {
    database: store.name,
    async close() {
      clearInterval(timer);
      closing.abort();
      watches.close();
      await runner.close();
      await processes.close();
      await store.close();
    },
  };
}
