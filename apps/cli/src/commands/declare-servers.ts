import { type Command, Option } from 'commander';
import { byteSize, dbOption, pageLimitOptions, wholeNumber } from '../flags.js';

const limit = (flags: string, description: string, fallback: number) =>
  new Option(flags, description).argParser(wholeNumber(1)).default(fallback).helpGroup('Limits:');

function declareWork(command: Command): Command {
  const options = [
    dbOption(),
    new Option('--allow-private', 'fetch from loopback and private addresses too, if a request names one'),
    new Option('--allow-render', "let a scrape run a site's scripts in Chromium"),
    new Option('--no-sandbox', "render without Chromium's sandbox, where it cannot start"),
    new Option('--allow-files', "on PostgreSQL too, use the cookies, headers and proxy that a site's spec names"),
    limit('--time-limit <ms>', 'time allowed for the work of one request', 60_000),
    limit('--job-time-limit <ms>', 'time allowed for one scrape', 86_400_000),
    limit('--concurrent-jobs <n>', 'scrapes that run at once', 2),
    limit('--max-job-pages <n>', 'most pages that a scrape may ask for', 100_000),
    ...pageLimitOptions(),
  ];
  for (const option of options) command.addOption(option);
  return command;
}

export function declareServers(program: Command, examples: (...lines: string[]) => string): void {
  const serve = program
    .command('serve')
    .summary('start the studio and the HTTP API')
    .description('Start the studio, where you scrape, teach by clicking and search in a browser; and the HTTP API.')
    .option('--port <n>', 'the port to listen on; 0 takes any that is free', wholeNumber(0, 65_535), 8376)
    .option('--host <address>', 'the address to listen on; any but loopback needs a token', '127.0.0.1')
    .addOption(new Option('--token <secret>', 'the secret that clients must send').env('TERNARY_TOKEN'))
    .option('--allow-host <name...>', 'other names that it is reached by, such as that of a proxy')
    .addOption(
      new Option('--log-level <level>', 'by default warn on a terminal, and info elsewhere').choices([
        'debug',
        'info',
        'warn',
        'error',
        'silent',
      ]),
    );
  declareWork(serve)
    .option('--distributed', 'leave scrapes to the workers of a PostgreSQL database')
    .addOption(limit('--max-jobs <n>', 'jobs that may be running or waiting', 20))
    .addOption(
      new Option('--max-body-size <size>', 'largest request')
        .argParser(byteSize)
        .default(16 * 2 ** 20, '16MB')
        .helpGroup('Limits:'),
    )
    .addOption(limit('--rate-limit <n>', 'requests a minute from one client', 120_000))
    .addOption(limit('--work-rate-limit <n>', 'of those, ones that learn, extract, export or change something', 600))
    .addHelpText('after', examples('serve', 'serve --db shop.db --port 8080 --allow-private'))
    .action(async (flags) => (await import('./serve.js')).runServe(flags));

  const mcp = program
    .command('mcp')
    .summary('offer scrape, learn, extract and search to agents')
    .description(
      'Offer scrape, learn, extract and search by the Model Context Protocol, on standard input and output.',
    );
  declareWork(mcp).action(async (flags) => (await import('./serve.js')).runMcp(flags));
}
