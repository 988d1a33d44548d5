// Where the redirects of one turn went.
import type { Lead, QueuedUrl } from './frontier.js';
import type { Start } from './seeds.js';

/** Where a redirect went, normalized. */
export interface Hop {
  readonly url: string;
  readonly isPermanent: boolean;
}

/** Of a URL that took these hops to `end`. One that came back to itself leads nowhere. */
export function leadOf(url: string, hops: readonly Hop[], end: string | undefined): Lead {
  if (end === undefined || end === url) return {};
  if (hops.length === 0) return { leadsTo: end };
  return { leadsTo: end, redirect: hops.every(({ isPermanent }) => isPermanent) ? 'permanent' : 'temporary' };
}

/** The final URL. Where searches for different terms could end at the same one, the term is added as a fragment. */
export function nameOf(entry: QueuedUrl, start: Start | undefined, lastHop: string | undefined): string {
  if (lastHop === undefined || (entry.trail.form !== undefined && !lastHop.includes('?'))) return entry.url;
  if (!start?.search || lastHop.includes('?')) return lastHop;
  const { hash, search } = new URL(entry.url);
  return `${lastHop}#${(hash || search).slice(1)}`;
}
