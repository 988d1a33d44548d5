import type { Job } from '@ternary/server/types';
import { ApiError, type Call, call } from './client.js';

const RECONNECT_MS = 1000;

export const isUnderWay = ({ state }: Job): boolean => state === 'queued' || state === 'running';

/** Reports each change of a job, and resolves to it when it has ended. After an abort it never settles. */
export function followJob(id: number, onChange?: (job: Job) => void, signal?: AbortSignal): Promise<Job> {
  return new Promise((resolve, reject) => {
    const see = (job: Job) => {
      if (signal?.aborted) return false;
      onChange?.(job);
      if (!isUnderWay(job)) resolve(job);
      return isUnderWay(job);
    };
    const listen = () => {
      if (signal?.aborted) return;
      const events = new EventSource(`/api/jobs/${id}/events`);
      signal?.addEventListener('abort', () => events.close());
      events.addEventListener('job', ({ data }) => see(JSON.parse(data)) || events.close());
      // A broken stream does not say why; a plain request does.
      events.addEventListener('error', () => {
        events.close();
        call<Job>(`/jobs/${id}`).then((job) => see(job) && setTimeout(listen, RECONNECT_MS), reject);
      });
    };
    listen();
  });
}

/** Makes a call that gives a job, and waits until that is done. */
export async function runJob(path: string, request: Call): Promise<void> {
  const { state, error } = await followJob((await call<Job>(path, request)).id);
  if (state !== 'done') throw new ApiError(error?.code ?? state, error?.message ?? 'The change was cancelled.');
}
