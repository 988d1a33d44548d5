import { type Command, Option } from 'commander';
import { dbOption, path, ratesOption, repeated, textOrJsonOption, whenOption, wholeNumber } from '../../flags.js';

const NAME_HELP = 'its name or its id';
const CONDITIONS = `
Conditions:
  changed, changed:FIELDS, added, removed, fell, fell:10%, below:40,
  back-in-stock, sold-out, undercut:MY-SHOP, query:QUERY

Environment:
  TERNARY_WEBHOOK_SECRET  signs webhooks; without it, one is made and printed once
  TERNARY_SMTP            where the watch runs: smtp://USER:PASSWORD@HOST:587
  TERNARY_MAIL_FROM       where the watch runs: the sender of e-mail`;

export function declareWatch(program: Command, examples: (...lines: string[]) => string): void {
  const watch = program
    .command('watch')
    .summary('scrape on a schedule, and send a message on a change')
    .description('Scrape sites on a schedule, and tell what has changed. serve, worker and watch run run the watches.');
  const command = (name: string, description: string) =>
    watch.command(name).description(description).addOption(dbOption());
  const format = () => textOrJsonOption('by default text on a terminal, and jsonl elsewhere');

  command('add', 'watch sites that have been scraped')
    .argument('<name>', 'what to call the watch')
    .argument('<site...>', 'a scraped site, or SITE#TABLE')
    .addOption(whenOption('what to tell of (default: changed, added and removed)'))
    .option(
      '--to <target>',
      'an e-mail address; a URL, bare or after slack:, discord: or ntfy:; or @FILE of those',
      repeated,
    )
    .option('--every <time>', 'an interval such as 30m or 6h (default: 1d)')
    .addOption(new Option('--cron <schedule>', 'in place of an interval, such as "0 7 * * *"').conflicts('every'))
    .option('--timezone <zone>', "of --cron, such as Europe/Berlin (default: this machine's)")
    .addOption(ratesOption())
    .option('--secret-file <file>', 'holds the secret that signs webhooks', path)
    .option('--no-repair', 'leave a table as it is when its site changes its design')
    .addHelpText(
      'after',
      `${CONDITIONS}\n${examples(
        'watch add sales shop.example --when fell:10% --every 6h --to me@mail.example',
        'watch add rivals mine.example shop.example --when undercut:mine.example --to @hooks.txt',
      )}`,
    )
    .action(async (name, sites, flags) => (await import('./add.js')).runAdd(name, sites, flags));

  command('list', 'list the watches, and what waits to be sent')
    .addOption(format())
    .action(async (flags) => (await import('./show.js')).runList(flags));

  for (const [name, description] of [
    ['pause', 'stop running a watch'],
    ['resume', 'let a paused watch go on'],
  ])
    command(name, description)
      .argument('<watch>', NAME_HELP)
      .action(async (which, flags) => (await import('./change.js')).runPause(which, name === 'pause', flags));

  command('test', "send a test to each of a watch's targets")
    .argument('<watch>', NAME_HELP)
    .action(async (name, flags) => (await import('./run.js')).runTest(name, flags));

  command('remove', 'remove a watch, with its messages')
    .argument('<watch>', NAME_HELP)
    .action(async (name, flags) => (await import('./change.js')).runRemove(name, flags));

  command('run', 'run the watches that are due, or one now')
    .argument('[watch]', `${NAME_HELP} (default: those that are due)`)
    .addOption(format())
    .action(async (name, flags) => (await import('./run.js')).runDue(name, flags));

  command('log', "print a watch's messages, the latest first")
    .argument('<watch>', NAME_HELP)
    .option('--limit <n>', 'how many', wholeNumber(1, 1000), 20)
    .addOption(format())
    .action(async (name, flags) => (await import('./show.js')).runLog(name, flags));

  command('feed', "print a watch's messages as an Atom feed")
    .argument('<watch>', NAME_HELP)
    .action(async (name, flags) => (await import('./show.js')).runFeed(name, flags));
}
