import type { Job } from '@ternary/server/types';
import { ApiError, type Call, call } from './client.js';

const RECONNECT_MS = 1000;
const AWAY = ['no-answer', 'stopping', 'overloaded'];

export const isUnderWay = ({ state }: Job): boolean => state === 'queued' || state === 'running';

interface Following {
  readonly onChange?: (job: Job) => void;
  /** With this, a server that is away is waited for, since it takes its jobs up again. Without, that is a failure. */
  readonly onAway?: () => void;
  readonly signal?: AbortSignal;
}

/** Resolves to a job when it has ended. After an abort it never settles. */
export function followJob(id: number, { onChange, onAway, signal }: Following = {}): Promise<Job> {
  return new Promise((resolve, reject) => {
    const see = (job: Job) => {
      if (signal?.aborted) return false;
      onChange?.(job);
      if (!isUnderWay(job)) resolve(job);
      return isUnderWay(job);
    };
    const miss = (error: ApiError) => {
      if (signal?.aborted) return;
      if (!onAway || !AWAY.includes(error.code)) return reject(error);
      onAway();
      setTimeout(listen, RECONNECT_MS);
    };
    const listen = () => {
      if (signal?.aborted) return;
      const events = new EventSource(`/api/jobs/${id}/events`);
      signal?.addEventListener('abort', () => events.close());
      events.addEventListener('job', ({ data }) => see(JSON.parse(data)) || events.close());
      // A broken stream does not say why; a plain request does.
      events.addEventListener('error', () => {
        events.close();
        call<Job>(`/jobs/${id}`).then((job) => see(job) && setTimeout(listen, RECONNECT_MS), miss);
      });
    };
    listen();
  });
}

/** Makes a call that gives a job, and waits until that is done. `stop` cancels it. */
export async function runJob(path: string, request: Call, stop?: AbortSignal): Promise<void> {
  const { id } = await call<Job>(path, request);
  const cancel = () => call(`/jobs/${id}/cancel`, { method: 'POST' }).catch(() => {});
  if (stop?.aborted) cancel();
  stop?.addEventListener('abort', cancel);
  const { state, error } = await followJob(id);
  if (state !== 'done') throw new ApiError(error?.code ?? state, error?.message ?? 'The change was cancelled.');
}
