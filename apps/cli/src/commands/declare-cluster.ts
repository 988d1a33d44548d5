import { WORKER_DEFAULTS } from '@ternary/cluster';
import { type Command, Option } from 'commander';
import { dbOption, wholeNumber } from '../flags.js';

export function declareCluster(program: Command, examples: (...lines: string[]) => string): void {
  program
    .command('worker')
    .summary('work on distributed scrapes')
    .description(
      'Run the scrapes that are given to this PostgreSQL database with --distributed. ' +
        'Start any number, on any machines, at any time.',
    )
    .addOption(dbOption())
    .option('--max-requests <n>', `requests at a time (default: ${WORKER_DEFAULTS.maxRequests})`, wholeNumber(1, 4096))
    .option('--max-sites <n>', `sites to scrape at a time (default: ${WORKER_DEFAULTS.maxSites})`, wholeNumber(1, 256))
    .option('--proxy <url>', 'fetch through this proxy (default: HTTP_PROXY, HTTPS_PROXY)')
    .option('--allow-private', 'fetch from loopback and private addresses too, if a scrape names one')
    .addOption(new Option('--public-only', 'refuse those, as it does by default').conflicts('allowPrivate'))
    .option('--allow-render', "let a scrape run a site's scripts in Chromium")
    .option('--no-sandbox', "render without Chromium's sandbox, where it cannot start")
    .option('--allow-files', 'read the files of cookies and headers that a scrape names')
    .addHelpText('after', examples('worker --db postgres://ternary@db.example/ternary'))
    .action(async (flags) => (await import('./worker.js')).runWorker(flags));

  program
    .command('cancel')
    .summary('stop a job of the workers or a server')
    .description('Stop the job of a site. What it has stored stays, and the same scrape goes on from there.')
    .argument('[site]', 'its URL, or a part of that (default: the only one under way)')
    .addOption(dbOption())
    .addHelpText('after', examples('cancel shop.example --db postgres://ternary@db.example/ternary'))
    .action(async (site, flags) => (await import('./cancel.js')).runCancel(site, flags));
}
