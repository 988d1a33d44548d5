import type { Job, ScrapeRequest } from '@ternary/server/types';
import { useLocation } from 'preact-iso/router';
import { call } from '../api/client.js';
import { type Action, useAction } from '../api/use-action.js';

export interface Scraping extends Omit<Action, 'run'> {
  /** Starts a scrape, and goes to watch it. */
  readonly scrape: (request: ScrapeRequest) => Promise<void>;
}

/** What this tab has asked for, by job, so that a refused request can be made again in another way. */
const requests = new Map<number, ScrapeRequest>();

export function requestOf(job: number): ScrapeRequest | undefined {
  return requests.get(job);
}

export function useScrape(): Scraping {
  const { route } = useLocation();
  const { run, ...state } = useAction();
  async function start(body: ScrapeRequest) {
    const { id } = await call<Job>('/jobs', { body });
    requests.set(id, body);
    route(`/jobs/${id}`);
  }
  return { ...state, scrape: (body) => run(() => start(body)) };
}
