import { Cluster } from '@ternary/cluster/internal';
import { siteNamed } from '@ternary/pipeline/internal';
import { CliError } from '../failure.js';
import type { DbFlags } from '../flags.js';
import { withStore } from '../input/database.js';
import { tell } from '../terminal/messages.js';

export function runCancel(argument: string | undefined, { db }: DbFlags): Promise<void> {
  return withStore(db, false, async (store) => {
    const cluster = new Cluster(store);
    const sites = await cluster.sitesUnderWay();
    if (sites.length === 0) return tell('No server or worker has a job under way.');
    if (argument === undefined && sites.length > 1)
      throw new CliError(
        'usage',
        `Name one of those under way:${sites.map(({ address }) => `\n  ${address}`).join('')}`,
      );
    const site = argument === undefined ? sites[0] : siteNamed(sites, argument, 'The list of jobs');
    await cluster.cancel(site);
    tell(`Cancelled ${site.address}. What was stored stays, and the same scrape goes on from there.`);
  });
}
