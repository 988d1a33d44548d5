import { WORKER_DEFAULTS } from '@ternary/cluster';
import type { Command } from 'commander';
import { dbOption, wholeNumber } from '../flags.js';

export function declareCluster(program: Command, examples: (...lines: string[]) => string): void {
  program
    .command('worker')
    .summary('work on distributed scrapes')
    .description(
      'Fetch and extract for every scrape that is given to this PostgreSQL database with --distributed. ' +
        'Start any number, on any machines, at any time.',
    )
    .addOption(dbOption())
    .option('--max-requests <n>', `requests at a time (default: ${WORKER_DEFAULTS.maxRequests})`, wholeNumber(1, 4096))
    .option('--max-sites <n>', `sites to drive at a time (default: ${WORKER_DEFAULTS.maxSites})`, wholeNumber(1, 256))
    .option('--proxy <url>', 'fetch through this proxy (default: HTTP_PROXY, HTTPS_PROXY)')
    .option('--public-only', 'refuse loopback and private addresses, even if a scrape names one')
    .addHelpText('after', examples('worker --db postgres://ternary@db.example/ternary'))
    .action(async (flags) => (await import('./worker.js')).runWorker(flags));

  program
    .command('cancel')
    .summary('stop a distributed scrape')
    .description('Make the workers stop a scrape. What they have stored stays, and the same scrape goes on from there.')
    .argument('[site]', 'its URL, or a part of that (default: the only one under way)')
    .addOption(dbOption())
    .addHelpText('after', examples('cancel shop.example --db postgres://ternary@db.example/ternary'))
    .action(async (site, flags) => (await import('./cancel.js')).runCancel(site, flags));
}
