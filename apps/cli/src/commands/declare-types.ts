import { type Command, Option } from 'commander';
import { dbOption, declareSchema, path } from '../flags.js';

export function declareTypes(program: Command, examples: (...lines: string[]) => string): void {
  declareSchema(program.command('types'), ['table'])
    .summary("write a TypeScript type or a JSON Schema of a wrapper's records")
    .description(
      'Write a TypeScript type or a JSON Schema of the `data` of each result: of a wrapper, of a scraped table, ' +
        'or of what extract gives with --fields or --schema.',
    )
    .usage(
      '[options] <wrapper>\n       ternary types [site] --table <name> [options]\n       ternary types --schema <name|file> [options]',
    )
    .argument('[wrapper]', 'a file written by learn or scrape --out; with --table, a site (default: the latest)', path)
    .option('--table <name>', 'this table of the database')
    .addOption(dbOption())
    .option('--typed', 'the records as --typed gives them, with numbers, money, measures, booleans and stock')
    .option('--name <Name>', "what the type is called (default: after the wrapper's file, the table or the schema)")
    .addOption(
      new Option('-f, --format <format>', 'what to write (default: json-schema for a .json file, or else ts)').choices([
        'ts',
        'json-schema',
      ]),
    )
    .option('-o, --out <file>', 'write here, and not to standard output', path)
    .addHelpText(
      'after',
      examples(
        'types product.json -o product.ts',
        'types product.json --typed -o product.schema.json',
        'types shop.example --table products --name Product',
        'types --schema recipe --typed',
      ),
    )
    .action(async (source, flags) => (await import('./types.js')).runTypes(source, flags));
}
