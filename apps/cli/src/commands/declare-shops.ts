// The commands that follow rows across shops, and over time.
import { type Command, Option } from 'commander';
import { dbOption, formatOption, path, ratesOption, textOrJsonOption } from '../flags.js';

const SIDE_HELP = 'a CSV, JSON or JSON Lines file; a scraped site, or SITE#TABLE; or the id of a row to judge';

export function declareShops(program: Command, examples: (...lines: string[]) => string): void {
  program
    .command('match')
    .summary('find the rows of two tables that are the same thing')
    .description('Find the rows of two tables that are the same thing, with no labels and no threshold.')
    .argument('<left>', SIDE_HELP, path)
    .argument('<right>', 'the same', path)
    .addOption(dbOption())
    .addOption(formatOption('table on a terminal, jsonl elsewhere'))
    .addOption(new Option('--same', 'store that these two rows are the same thing').conflicts(['notSame', 'forget']))
    .addOption(new Option('--not-same', 'store that they are not').conflicts('forget'))
    .option('--forget', 'forget what was said of them')
    .addHelpText(
      'after',
      examples('match ours.csv theirs.jsonl', 'match shop.example other.example', 'match 12 57 --not-same'),
    )
    .action(async (left, right, flags) => (await import('./match.js')).runMatch(left, right, flags));

  program
    .command('compare')
    .summary('compare the prices of shops')
    .description('Give a row for each product and a column for each shop, with the cheapest, the spread and stock.')
    .argument('[shop...]', 'a scraped site, or SITE#TABLE (default: every site that has prices)')
    .addOption(dbOption())
    .addOption(ratesOption())
    .option('--max-age <time>', 'a price that has not been seen for this long does not win', '7d')
    .option('-o, --out <file>', 'write it to this file', path)
    .addOption(formatOption("by the file's extension; else table on a terminal, jsonl elsewhere"))
    .addHelpText(
      'after',
      examples('compare', 'compare shop.example other.example --rates EUR=1,USD=0.92 -o prices.xlsx'),
    )
    .action(async (shops, flags) => (await import('./compare.js')).runCompare(shops, flags));

  program
    .command('history')
    .summary("show a row's values over time")
    .description("Show a row's values over time, with a plot of its price; or forget old history.")
    .argument('[row]', 'its id, or a part of its name or address')
    .addOption(dbOption())
    .option('--site <site>', 'only this site, or SITE#TABLE', path)
    .option('--prune <age>', 'forget, for good, the runs and values that are older, such as 90d')
    .addOption(textOrJsonOption('by default text on a terminal, and jsonl elsewhere'))
    .addHelpText('after', examples('history kettle --site shop.example', 'history 12', 'history --prune 90d'))
    .action(async (row, flags) => (await import('./history.js')).runHistory(row, flags));
}
