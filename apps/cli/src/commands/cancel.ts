import { CliError } from '../failure.js';
import type { DbFlags } from '../flags.js';
import { withCluster } from '../input/cluster.js';
import { siteNamed } from '../input/database.js';
import { tell } from '../terminal/messages.js';

export function runCancel(argument: string | undefined, { db }: DbFlags): Promise<void> {
  return withCluster(db, async (cluster) => {
    const sites = await cluster.sitesUnderWay();
    if (sites.length === 0) return tell('The workers have no scrape under way.');
    if (argument === undefined && sites.length > 1)
      throw new CliError(
        'usage',
        `Name one of those under way:${sites.map(({ address }) => `\n  ${address}`).join('')}`,
      );
    const site = argument === undefined ? sites[0] : siteNamed(sites, argument, "the workers' list");
    await cluster.cancel(site);
    tell(`Cancelled ${site.address}. What was stored stays, and the same scrape goes on from there.`);
  });
}
