// The commands that work on a whole site, through the content database.
import { type Command, Option } from 'commander';
import { declareCrawlFlags } from '../crawl-flags.js';
import { declareFetchFlags } from '../fetch-flags.js';
import {
  allColumnsOption,
  baseUrlOption,
  dbOption,
  declareSchema,
  examplesOption,
  formatOption,
  jobsOption,
  limitOptions,
  minConfidenceOption,
  names,
  path,
  textOrJsonOption,
  whenOption,
  wholeNumber,
} from '../flags.js';
import { declareTyped } from '../typed-flags.js';

type Examples = (...lines: string[]) => string;

const SITES_HELP = 'where to start crawling; a folder of pages or a WARC file; or a known site, to read it as before';
const SITE_HELP = 'its URL or folder, a part of that, or its id';

function declareReading(command: Command): void {
  command
    .addOption(dbOption())
    .option('--restart', 'start a new run, though the last is unfinished')
    .option('--accept-all', 'take every answer as the page, also one that looks like a log-in or an outage')
    .option('--distributed', 'have the workers of a PostgreSQL database do it')
    .addOption(baseUrlOption());
  declareCrawlFlags(command);
  declareFetchFlags(command);
  for (const option of limitOptions()) command.addOption(option);
}

export function declareScraping(program: Command, examples: Examples): void {
  const scrape = declareSchema(program.command('scrape'), ['wrapper', 'allColumns'])
    .option('--no-schema', 'forget the fields that the site was asked for, and learn all its tables')
    .summary('turn a site or a folder into tables')
    .description(
      'Read a site or a folder of saved pages, and make one table for each kind of page; or with --fields or --schema, one in all. ' +
        'Run again, it goes on where it stopped, or fetches what has changed and keeps its columns.',
    )
    .argument('[url|folder|site...]', SITES_HELP)
    .option('-o, --out <dir>', 'write each table and its wrapper into this folder', path)
    .addOption(formatOption('table on a terminal, jsonl elsewhere and under --out'))
    .option('--wrapper <file>', 'use this wrapper, and learn nothing', path)
    .addOption(examplesOption().conflicts('wrapper'))
    .addOption(allColumnsOption().conflicts('wrapper'))
    .addOption(
      new Option('--relearn', 'learn new wrappers; what the tables were taught still holds').conflicts('wrapper'),
    )
    .addOption(
      new Option('--repair', 'repair the stored wrappers that no longer fit').conflicts(['wrapper', 'relearn']),
    )
    .addOption(new Option('--offline', 'fetch nothing, and use the stored pages').conflicts('restart'))
    .option('--no-index', 'leave indexing to the first search')
    .addOption(minConfidenceOption())
    .option('--strict', 'exit with status 3 on drift, a shift, an unread known page or an unused example')
    .addOption(jobsOption())
    .addHelpText(
      'after',
      examples(
        'scrape https://shop.example/ --max-pages 50',
        'scrape shop.example --max-pages 500',
        'scrape https://shop.example/ --fields title,price,sku',
        'scrape --urls shops.txt --depth 0 --schema product --format csv',
        'scrape saved-pages --out tables --format csv',
        'scrape https://shop.example/ --offline --examples examples.csv',
      ),
    )
    .action(async (sites, flags, command) => (await import('./scrape.js')).runScrape(sites, flags, command));
  declareTyped(scrape);
  declareReading(scrape);
}

export function declareDatabase(program: Command, examples: Examples): void {
  const crawl = program
    .command('crawl')
    .summary("store a site's pages, and learn nothing")
    .description('Fetch a site into the database. Run again, it goes on where it stopped, or fetches what has changed.')
    .argument('[url|folder|site...]', SITES_HELP)
    .addHelpText('after', examples('crawl https://shop.example/ --max-pages 100000 --db shop.db'))
    .action(async (sites, flags, command) => (await import('./crawl.js')).runCrawl(sites, flags, command));
  declareReading(crawl);

  program
    .command('status')
    .summary('show how far each site has come')
    .description('Show how each site is scraped, its latest run and its tables. It works while a scrape is under way.')
    .argument('[site]', SITE_HELP)
    .addOption(dbOption())
    .option('--misses', 'list every address that was skipped or failed, with the reason')
    .addOption(textOrJsonOption('how to print it').default('text'))
    .addHelpText('after', examples('status', 'status shop.example --misses'))
    .action(async (site, flags) => (await import('./status.js')).runStatus(site, flags));

  program
    .command('diff')
    .summary('list the records added, removed and changed')
    .description('List the records that were added, removed and changed between two scrapes of each site.')
    .argument('[site]', `${SITE_HELP} (default: all; with --from or --to, the latest)`)
    .addOption(dbOption())
    .option('--from <run>', 'the earlier run (default: the one before --to)', wholeNumber(1))
    .option('--to <run>', 'the later run (default: the last)', wholeNumber(1))
    .option('--table <name>', 'only this table')
    .option('--fields <a,b>', 'only changes of these fields, and rows added or removed', names)
    .addOption(whenOption('only changes that meet it, such as fell:10% or back-in-stock'))
    .option('--typed', 'give numbers, money and dates in place of their text')
    .option('--exit-code', 'exit with status 3 if a change is listed')
    .addOption(textOrJsonOption('by default text on a terminal, and jsonl elsewhere'))
    .addHelpText(
      'after',
      examples('diff', 'diff shop.example --from 1 --table products', 'diff --when fell:10% --exit-code'),
    )
    .action(async (site, flags) => (await import('./diff.js')).runDiff(site, flags));

  program
    .command('teach')
    .summary('add examples or pages to a stored table')
    .description(
      'Add or correct fields of a stored table by examples, or put pages in it, unmatched ones too. ' +
        'It keeps its other fields and all that it was taught before. Nothing is fetched.',
    )
    .argument('<site>', SITE_HELP, path)
    .argument('<table>', 'its name')
    .argument('[page...]', 'a stored page to put in the table: its address or path, or the end of that')
    .addOption(examplesOption())
    .option('--exclude <page...>', 'pages that are not of the table: take them out, and keep them out')
    .option('--strict', 'fail, and save nothing, if an example or an earlier mark cannot be followed')
    .addOption(dbOption())
    .addHelpText(
      'after',
      examples('teach shop.example products --examples more.yaml', 'teach shop.example products gift-card'),
    )
    .action(async (site, table, pages, flags) => (await import('./marks.js')).runTeach(site, table, pages, flags));

  program
    .command('marks')
    .summary('list or remove what tables were taught')
    .description(
      'List what the tables of a site were taught, by examples and in the studio; or have them forget some of it.',
    )
    .argument('[site]', `${SITE_HELP} (default: the latest)`)
    .addOption(dbOption())
    .option('--table <name>', 'only this table')
    .option(
      '--remove <page...>',
      'forget the marks on these pages, and that they were put in a table or kept out of it',
    )
    .option('--field <name>', "only this field's marks")
    .addOption(textOrJsonOption('by default text on a terminal, and jsonl elsewhere'))
    .addHelpText('after', examples('marks', 'marks shop.example --remove kettle.html --field price'))
    .action(async (site, flags) => (await import('./marks.js')).runMarks(site, flags));

  program
    .command('remove')
    .summary('remove a site from the database')
    .description('Remove a site for good, with its pages, tables, history and search hits.')
    .argument('<site>', SITE_HELP, path)
    .addOption(dbOption())
    .option('-y, --yes', 'do not ask first')
    .addHelpText('after', examples('remove shop.example'))
    .action(async (site, flags) => (await import('./remove.js')).runRemove(site, flags));

  program
    .command('copy')
    .summary('copy a database, such as into PostgreSQL')
    .description('Copy a whole database into an empty one: its pages, wrappers, history and search index.')
    .argument('<from>', 'a SQLite file, or a postgres:// URL', path)
    .argument('<to>', 'the same, for an empty or new one', path)
    .addHelpText('after', examples('copy ternary.db postgres://ternary@db.example/ternary'))
    .action(async (from, to) => (await import('./copy.js')).runCopy(from, to));
}
