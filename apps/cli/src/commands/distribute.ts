// `scrape` and `crawl` under --distributed.
import { ClusterError, type FollowOptions, type Order } from '@ternary/cluster';
import { type Account, reopenScrape, type Scrape, type ScrapeOptions, scrape } from '@ternary/pipeline';
import { CliError } from '../failure.js';
import type { DbFlags } from '../flags.js';
import { withCluster } from '../input/cluster.js';
import { readHeaders } from '../input/fetcher.js';
import type { OpenSite, SiteFlags } from '../input/site.js';
import { commandLine, dbArguments } from '../terminal/command-line.js';
import { count, tell, tellWarnings } from '../terminal/messages.js';

type Flags = SiteFlags & DbFlags & { offline?: boolean; restart?: boolean };

function refusalOf({ web }: OpenSite, { cookies, proxy, render }: Flags): string | undefined {
  if (!web) return 'The workers cannot read your files.';
  if (cookies !== undefined) return '--cookies would have to be stored in the database for the workers.';
  if (render) return 'The workers run no browser, so they cannot render.';
  if (proxy !== undefined) return 'The workers use their own proxies: give --proxy to each.';
  return undefined;
}

const IN_TWO_STEPS =
  'You can crawl into the same database without --distributed, and then scrape with --offline --distributed.';

async function orderFor(site: OpenSite, flags: Flags): Promise<Order> {
  const { address } = site.source;
  if (flags.offline) return { address };
  const refusal = refusalOf(site, flags);
  if (refusal || !site.web) throw new CliError('usage', `${refusal} ${IN_TWO_STEPS}`);
  const { userAgent, timeout: timeoutMs, maxPageSize: maxBytes } = flags;
  const http = { userAgent, headers: await readHeaders(flags.header ?? []), timeoutMs, maxBytes };
  return { address, web: { ...site.web, http }, restart: flags.restart };
}

function followOptions(site: OpenSite, flags: Flags, options: ScrapeOptions): FollowOptions {
  const { signal, onStart, onProgress, onWarning } = options;
  return {
    ...{ signal, onStart, onProgress, onWarning },
    onWait: site.web?.options?.onWait,
    onPlaced(state) {
      const news = {
        new: 'The workers have been given this site. Ctrl-C stops only the following.',
        open: 'The workers already have this scrape. Following it.',
        done: 'The workers have finished this scrape since it was last followed.',
      };
      tell(news[state]);
    },
    onWorkers(workers) {
      if (workers > 0) return tell(`Going on with ${count(workers, 'worker')}.`);
      tellWarnings([`No worker is running. Waiting for one:\n  ${commandLine(['worker', ...dbArguments(flags)])}`]);
    },
  };
}

function explained(site: OpenSite, flags: Flags): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof ClusterError)) throw error;
    if (error.code === 'not-distributable') throw new CliError('usage', `${error.message} ${IN_TWO_STEPS}`);
    if (error.code !== 'other-order') throw error;
    const cancel = commandLine(['cancel', site.source.address, ...dbArguments(flags)]);
    throw new CliError('failed', `${error.message} Give the same flags to follow it, or stop it first:\n  ${cancel}`);
  };
}

export async function crawlOnWorkers(site: OpenSite, flags: Flags, options: ScrapeOptions): Promise<Account> {
  const order = await orderFor(site, flags);
  return withCluster(flags.db, (cluster) =>
    cluster.submit(order, followOptions(site, flags, options), (stored, receipt) => reopenScrape(stored, receipt)),
  ).catch(explained(site, flags));
}

export async function scrapeOnWorkers(
  site: OpenSite,
  flags: Flags,
  options: ScrapeOptions,
  deliver: (scraped: Scrape) => Promise<void>,
): Promise<void> {
  const order = await orderFor(site, flags);
  const follow = followOptions(site, flags, options);
  const { given, allColumns, relearn, repair, index, minConfidence, maxBytes, maxDepth } = options;
  const tables = { given, allColumns, relearn, repair, index, minConfidence, maxBytes, maxDepth };
  return withCluster(flags.db, (cluster) => {
    if (!options.teacher)
      return cluster.submit({ ...order, tables }, follow, async (stored, receipt) =>
        deliver(await reopenScrape(stored, receipt, options)),
      );
    // Examples are matched to pages here, where their file is. The workers crawl before that, and extract after it.
    const teach = () => {
      const offline = { offline: true, restart: false, onStart: undefined, runner: cluster.runner() };
      return scrape(cluster.store, site.source, { ...options, ...offline }, deliver);
    };
    return order.web ? cluster.submit(order, follow, teach) : teach();
  }).catch(explained(site, flags));
}
