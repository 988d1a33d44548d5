import type { Job, ScrapeRequest } from '@ternary/server/types';
import { useLocation } from 'preact-iso/router';
import { call } from '../api/client.js';
import { type Action, useAction } from '../api/use-action.js';

export interface Scraping extends Omit<Action, 'run'> {
  /** Starts a scrape, and goes to watch it. */
  readonly scrape: (request: ScrapeRequest) => Promise<void>;
}

/** As `scrape`, for a caller that shows a failure itself. */
export function useStart(): (request: ScrapeRequest) => Promise<void> {
  const { route } = useLocation();
  return async (body) => route(`/jobs/${(await call<Job>('/jobs', { body })).id}`);
}

export function useScrape(): Scraping {
  const start = useStart();
  const { run, ...state } = useAction();
  return { ...state, scrape: (body) => run(() => start(body)) };
}
