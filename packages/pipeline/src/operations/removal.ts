import type { Site, Store } from '@ternary/store';
import { removeSite } from '../remove-site.js';
import { OperationError } from './errors.js';

export function busyError(job: number | undefined): OperationError {
  const who = job === undefined ? 'Another job' : `Job ${job}`;
  return new OperationError('busy', `${who} is at work on this site. Wait for it, or cancel it.`);
}

/** A job that waits has no run yet, so only here is it seen to need its site. */
export async function removeIdleSite(store: Store, site: Site): Promise<void> {
  const [open] = await store.jobs().list({ siteId: site.id, state: 'open' });
  if (open) throw busyError(open.id);
  await removeSite(store, site);
}
