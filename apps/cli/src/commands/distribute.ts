// `scrape` and `crawl` under --distributed.
import { Cluster, ClusterError, type FollowOptions } from '@ternary/cluster/internal';
import { reopenScrape, type Scrape } from '@ternary/pipeline';
import type { RunOptions, ScrapePlan } from '@ternary/pipeline/internal';
import type { Site, Store } from '@ternary/store';
import { CliError } from '../failure.js';
import type { DbFlags } from '../flags.js';
import { commandLine, dbArguments } from '../terminal/command-line.js';
import { count, tell, tellWarnings } from '../terminal/messages.js';

export { checkShared } from '@ternary/cluster/internal';

const IN_TWO_STEPS =
  'You can crawl into the same database without --distributed, and then scrape with --offline --distributed.';

const NEWS = {
  new: 'The workers have been given this site. Ctrl-C stops only the following.',
  open: 'The workers already have this scrape. Following it.',
  done: 'The workers have finished this scrape since it was last followed.',
};

export async function runOnWorkers<T>(
  store: Store,
  plan: ScrapePlan,
  flags: DbFlags,
  options: RunOptions,
  deliver: (scraped: Scrape, site: Site) => Promise<T>,
): Promise<T> {
  const following: FollowOptions = {
    ...options,
    onPlaced: (state) => tell(NEWS[state]),
    onWorkers(workers) {
      if (workers > 0) return tell(`Going on with ${count(workers, 'worker')}.`);
      tellWarnings([`No worker is running. Waiting for one:\n  ${commandLine(['worker', ...dbArguments(flags)])}`]);
    },
  };
  try {
    return await new Cluster(store).submitPlan(plan, following, async (site, receipt) =>
      deliver(await reopenScrape(site, receipt, options), site),
    );
  } catch (error) {
    if (!(error instanceof ClusterError)) throw error;
    if (error.code === 'not-distributable') throw new CliError('usage', `${error.message} ${IN_TWO_STEPS}`);
    if (error.code !== 'other-order') throw error;
    const cancel = commandLine(['cancel', plan.address, ...dbArguments(flags)]);
    throw new CliError('failed', `${error.message} Give the same flags to follow it, or stop it first:\n  ${cancel}`);
  }
}
