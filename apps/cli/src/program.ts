// Declares the commands. Each one's code is imported when it runs, so that `--help` loads no parser.
import { Command, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { declareCluster } from './commands/declare-cluster.js';
import { declareEval } from './commands/declare-eval.js';
import { declareExport } from './commands/declare-export.js';
import { declareInspection } from './commands/declare-inspection.js';
import { declareSearch } from './commands/declare-search.js';
import { declareServers } from './commands/declare-servers.js';
import { declareShops } from './commands/declare-shops.js';
import { declareDatabase, declareScraping } from './commands/declare-site.js';
import { declareExpr } from './commands/expr/declare.js';
import { declareWatch } from './commands/watch/declare.js';
import { declareFetchFlags } from './fetch-flags.js';
import {
  allColumnsOption,
  baseUrlOption,
  confirmOption,
  dbOption,
  declareSchema,
  examplesOption,
  formatOption,
  jobsOption,
  limitOptions,
  minConfidenceOption,
  names,
  path,
  retireOption,
} from './flags.js';
import { withoutDatabasePassword } from './input/credentials.js';
import { declareTyped } from './typed-flags.js';

const PAGE_HELP = 'a file, a folder, a URL, or - for standard input';

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ternary ${line}`).join('\n')}`;
}

export function createProgram(): Command {
  const program = new Command('ternary')
    .description('Point it at a site and get its data as tables: no selectors, no language model.')
    .version(manifest.version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', "print a command's help")
    .showHelpAfterError('Add --help to see how it is used.')
    .configureOutput({ outputError: (text, write) => write(withoutDatabasePassword(text)) })
    .enablePositionalOptions()
    .exitOverride()
    .addHelpText(
      'after',
      `${examples(
        'scrape https://shop.example/ --out shop',
        'learn kettle.html teapot.html -o product.json',
        'extract product.json saved-pages --format csv',
      )}\n\nExit status: 0 done, 1 failed, 2 wrong usage, 3 a finding under --strict, --min-f1 or --exit-code.`,
    );

  declareScraping(program, examples);

  declareSchema(program.command('learn'), ['addTo', 'allColumns'])
    .summary('learn a wrapper from pages of one kind')
    .description(
      'Learn a wrapper from two or more pages of one kind, from one page with a list on it, by the names of its fields, or from examples.',
    )
    .argument('[page...]', PAGE_HELP)
    .option('-o, --out <wrapper>', 'the wrapper file to write', path)
    .addOption(examplesOption())
    .option('--add-to <wrapper>', 'add the examples to this wrapper', path)
    .option('--strict', 'fail if an example cannot be used, or a field is not found or is a guess')
    .addOption(allColumnsOption().conflicts('examples'))
    .addOption(baseUrlOption())
    .addHelpText(
      'after',
      examples(
        'learn kettle.html teapot.html -o product.json',
        'learn https://shop.example/teas -o teas.json',
        'learn saved-pages --fields title,price,sku -o product.json',
        'learn saved-pages --examples examples.csv -o product.json',
        'learn --examples more.yaml --add-to product.json',
      ),
    )
    .action(async (pages, flags) => (await import('./commands/learn.js')).runLearn(pages, flags));

  declareSchema(program.command('extract'))
    .summary('apply a wrapper or a schema to pages')
    .description(
      'Apply a wrapper, or read each page alone by --fields or --schema. Print one result for each page, in the order given.',
    )
    .usage('[options] <wrapper> <page...>\n       ternary extract [options] --schema <name|file> <page...>')
    .argument('[wrapper]', 'a file written by learn or scrape --out', path)
    .argument('[page...]', PAGE_HELP)
    .addOption(formatOption('table on a terminal, jsonl elsewhere'))
    .addOption(minConfidenceOption())
    .option('--strict', 'exit with status 3 if a page has drifted or is unmatched, or a field has shifted')
    .addOption(jobsOption())
    .addOption(baseUrlOption())
    .addHelpText(
      'after',
      examples(
        'extract product.json saved-pages --format csv > products.csv',
        'extract product.json https://shop.example/jug --strict',
        'extract --schema product pages-of-many-shops --typed --format csv',
        'extract --schema article https://blog.example/first-flush',
      ),
    )
    .action(async (first, pages, flags, command) => {
      if (flags.schema ?? flags.fields) {
        const { runExtractBySchema } = await import('./commands/extract-schema.js');
        return runExtractBySchema(first === undefined ? [] : [first, ...pages], flags);
      }
      if (pages.length === 0)
        command.error(`error: missing required argument '${first === undefined ? 'wrapper' : 'page'}'`);
      return (await import('./commands/extract.js')).runExtract(first, pages, flags);
    });

  program
    .command('repair')
    .summary('relearn a wrapper after a redesign')
    .description(
      'Relearn a wrapper from pages of a new design. It keeps its fields, and still reads the old design. ' +
        'With --table, show the repair of a scraped table, and save it with --accept.',
    )
    .usage('[options] <wrapper> <page...>\n       ternary repair [site] --table <name> [options]')
    .argument('[wrapper]', 'a file written by learn or scrape --out; with --table, a site (default: the latest)', path)
    .argument('[page...]', PAGE_HELP)
    .option('-o, --out <wrapper>', 'the wrapper file to write; one that exists is kept under another name', path)
    .option(
      '--known <results>',
      'what extract or scrape gave before (default: NAME.jsonl beside NAME.wrapper.json)',
      path,
    )
    .option('--no-known', 'use no earlier results')
    .option('--strict', 'fail if a field cannot be placed')
    .addOption(
      new Option('--table <name>', 'repair this table of the database').conflicts([
        'out',
        'known',
        'strict',
        'baseUrl',
      ]),
    )
    .addOption(dbOption())
    .option('--accept [a,b]', 'take the repair of these fields alone; the others are read as before', names)
    .addOption(confirmOption())
    .addOption(retireOption())
    .addOption(baseUrlOption())
    .addHelpText(
      'after',
      examples(
        'repair product.json new-pages -o product.json',
        'repair product.json new-pages --known last-week.jsonl -o repaired.json',
        'repair shop.example --table products',
        'repair shop.example --table products --accept title,price --retire badge',
      ),
    )
    .action(async (first, pages, flags, command) => {
      if (flags.table !== undefined) {
        if (pages.length > 0) command.error('error: with --table, give one site at most, and no pages');
        return (await import('./commands/repair-table.js')).runRepairTable(first, flags);
      }
      if (pages.length === 0)
        command.error(`error: missing required argument '${first === undefined ? 'wrapper' : 'page'}'`);
      return (await import('./commands/repair.js')).runRepair(first, pages, flags);
    });

  for (const command of program.commands.slice(1)) {
    if (command.name() === 'extract') declareTyped(command);
    declareFetchFlags(command);
    for (const option of limitOptions()) command.addOption(option);
  }
  declareDatabase(program, examples);
  declareShops(program, examples);
  declareWatch(program, examples);
  declareSearch(program, examples);
  declareExport(program, examples);
  declareServers(program, examples);
  declareCluster(program, examples);
  declareInspection(program, examples);
  declareEval(program, examples);
  declareExpr(program);
  return program;
}
