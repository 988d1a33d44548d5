import type { Site } from '@ternary/store';
import type { ScrapeSpec } from '../spec/spec.js';
import { specOf } from '../spec/stored.js';
import { type SiteStatus, siteStatus } from '../status.js';

export interface SiteView extends SiteStatus {
  readonly id: number;
  /** Whether a server can scrape it again. */
  readonly isOnWeb: boolean;
  readonly spec: ScrapeSpec;
}

export async function headOf(site: Site): Promise<Omit<SiteView, keyof SiteStatus>> {
  const spec = await specOf(site);
  return { id: site.id, isOnWeb: spec.urls !== undefined, spec };
}

/** What every interface says of a site. It must have had a run. */
export async function siteView(site: Site): Promise<SiteView> {
  return { ...(await siteStatus(site)), ...(await headOf(site)) };
}
