import type { Command } from 'commander';
import { dbOption, formatOption, path, wholeNumber } from '../flags.js';
import { declareTyped } from '../typed-flags.js';

export function declareExport(program: Command, examples: (...lines: string[]) => string): void {
  const command = program
    .command('export')
    .summary('write stored tables or pages to files')
    .description("Write a scraped site's tables, or its pages as Markdown or a WARC archive, from the database.")
    .argument('[site]', 'its address, or a part of it (default: the site that was scraped last)')
    .addOption(dbOption())
    .option('--table <name>', 'only this table')
    .option('-o, --out <file|dir>', 'one file, or a folder with a file for each table or page', path)
    .addOption(formatOption("by the file's extension; else table on a terminal, jsonl elsewhere", ['markdown', 'warc']))
    .option('--join', 'add to each row of a list the fields of the page that it links to')
    .option('--run <n>', 'the records as this scrape left them', wholeNumber(1))
    .addHelpText(
      'after',
      examples(
        'export -o shop.xlsx --typed',
        'export --table products -o products.parquet',
        'export -o tables --format csv --join',
        'export -o manual --format markdown',
        'export https://shop.example/ -o shop.warc.gz',
      ),
    )
    .action(async (site, flags) => (await import('./export.js')).runExport(site, flags));
  declareTyped(command);
}
