import type { Job, ScrapeRequest } from '@ternary/server/types';
import { useLocation } from 'preact-iso/router';
import { call } from '../api/client.js';
import { type Action, useAction } from '../api/use-action.js';

export interface Scraping extends Omit<Action, 'run'> {
  /** Starts a scrape, and goes to watch it. */
  readonly scrape: (request: ScrapeRequest) => Promise<void>;
}

export function useScrape(): Scraping {
  const { route } = useLocation();
  const { run, ...state } = useAction();
  return { ...state, scrape: (body) => run(async () => route(`/jobs/${(await call<Job>('/jobs', { body })).id}`)) };
}
