// Declares the commands that look into a wrapper.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { baseUrlOption, confirmOption, limitOptions, names, path, retireOption, wholeNumber } from '../flags.js';
import { declareTypes } from './declare-types.js';

const WRAPPER_HELP = 'a file written by learn or scrape --out';
/** Each level can hold three times the one above; this many fill about a screen. */
const TREE_DEPTH = 5;

/** Parses `field=what` pairs, and adds them to those of the same flag earlier on the line. */
const pairsOf =
  (example: string, ifTwice: string) =>
  (text: string, earlier: Record<string, string> = {}): Record<string, string> => {
    const pairs = text.split(/,(?=[^,]*=)/).map((pair) => pair.split('=').map((name) => name.trim()));
    if (pairs.some((pair) => pair.length !== 2 || pair.includes(''))) {
      throw new InvalidArgumentError(example);
    }
    const all = [...Object.entries(earlier), ...pairs];
    const twice = all.find(([name], at) => all.findIndex(([other]) => other === name) < at);
    if (twice) throw new InvalidArgumentError(`"${twice[0]}" ${ifTwice}`);
    return Object.fromEntries(all);
  };

const renamings = pairsOf(
  'Give the old name and the new, such as title=name.',
  'is renamed twice. Give it one new name.',
);
const typings = pairsOf('Give a field and its type, such as price=money.', 'has two types. Give it one.');

export function declareInspection(program: Command, examples: (...lines: string[]) => string): void {
  program
    .command('fields')
    .summary("list, rename, drop, reorder and type a wrapper's fields")
    .description("List a wrapper's fields, or edit them. A field in a list is named as in reviews.stars.")
    .argument('<wrapper>', WRAPPER_HELP, path)
    .option('--rename <old=new>', 'give a field another name', renamings)
    .option('--drop <a,b>', 'remove these fields', names)
    .option('--keep <a,b>', 'keep only these fields, in this order', names)
    .option(
      '--type <field=type>',
      'what --typed makes of it: text, number, percent, money, measure, date, boolean or stock',
      typings,
    )
    .option('--rows <list>', "the list whose records are the table's rows, or pages")
    .addOption(confirmOption())
    .addOption(retireOption())
    .option('-o, --out <wrapper>', 'write here, and leave the wrapper as it is', path)
    .addHelpText(
      'after',
      examples(
        'fields product.json',
        'fields product.json --rename title=name --drop reviews.time',
        'fields product.json --type weight=text --rows reviews',
        'fields product.json --keep title,price -o prices.json',
      ),
    )
    .action(async (wrapper, flags) => (await import('./fields.js')).runFields(wrapper, flags));

  const explain = program
    .command('explain')
    .summary('show how a wrapper finds each field')
    .description("Show each field's rules in words and as expressions, and what they find on a page.")
    .argument('<wrapper>', WRAPPER_HELP, path)
    .argument('[page...]', 'one page; two or more for --tree and --regex')
    .addOption(new Option('--field <name>', 'only this field').conflicts(['tree', 'regex']))
    .addOption(new Option('-f, --format <format>', 'how to print').choices(['text', 'json']).default('text'))
    .option('--tree', "show the ternary tree of the pages' template")
    .option('--depth <n>', 'levels of the tree to show', wholeNumber(0), TREE_DEPTH)
    .option('--regex', "show the regular expression of the pages' template")
    .addOption(baseUrlOption())
    .addHelpText(
      'after',
      examples(
        'explain product.json',
        'explain product.json kettle.html --field price',
        'explain product.json kettle.html teapot.html --tree',
      ),
    )
    .action(async (wrapper, pages, flags) => (await import('./explain.js')).runExplain(wrapper, pages, flags));
  for (const option of limitOptions()) explain.addOption(option);
  declareTypes(program, examples);
}
