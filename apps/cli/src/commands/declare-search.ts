import { type Command, Option } from 'commander';
import { byteSize, dbOption, names, path, wholeNumber } from '../flags.js';

const QUERY_HELP = `
Queries:
  copper kettle         either word; pages with both come first
  "cast iron"           a phrase
  +steel -enamel        a word that must be there, and one that must not
  ket*                  the start of a word
  colour:blue           a word in a field; also title:, site: and table:
  colour:="Moss green"  a whole value, as a facet counts it
  price:<20             a range of a number or a date; also <=, >, >=, = and 10..20
  "Net weight":<1kg     a name with spaces, and a measure in any unit
  pg_dump -Fc           an option, where pages write it so; -"Fc" always excludes`;

export function declareSearch(program: Command, examples: (...lines: string[]) => string): void {
  program
    .command('search')
    .summary('search what was scraped or indexed')
    .description('Search the pages that were scraped, and the documents that were indexed.')
    .argument('[query...]', 'any text; without one, everything is listed')
    // A query such as -enamel is no flag, and so this command has no short ones.
    .allowUnknownOption()
    .addOption(dbOption())
    .option('--limit <n>', 'hits to show', wholeNumber(0), 10)
    .addOption(new Option('--offset <n>', 'hits to pass over').argParser(wholeNumber(0)).conflicts('page'))
    .option('--page <n>', 'which page of --limit hits to show', wholeNumber(1))
    .addOption(
      new Option('--format <format>', 'by default text on a terminal, and jsonl elsewhere').choices([
        'text',
        'table',
        'jsonl',
        'json',
        'csv',
        'trec',
      ]),
    )
    .option('--site <site>', 'only pages of this host or folder')
    .option('--table <name>', 'only pages of this table')
    .option('--sort <field>', 'order by this field; with a - before it, the highest first')
    .option('--facet <a,b>', 'count the values of these fields over all matches; * for the useful ones', names)
    .addOption(
      new Option('--ranking <ranking>', 'by relevance, or by the link rank of the Ternary paper').choices([
        'relevance',
        'paper',
      ]),
    )
    .option('--feedback', 'widen the query with words of its best hits')
    .option('--synonyms <file>', 'your own synonyms: a group on each line, with commas between', path)
    .option('--no-wordnet', 'use no English synonyms but your own')
    .option('--plain', 'take the query as words, with no operators')
    .option('--explain', 'show what each score is made of')
    .option('--queries <file>', 'run the queries in these JSON Lines of "_id" and "text", as plain words', path)
    .addOption(
      new Option('--max-query-length <n>', 'longest query, in characters')
        .argParser(wholeNumber(1))
        .default(10_000)
        .helpGroup('Limits:'),
    )
    .helpOption('--help', 'print this help')
    .addHelpText(
      'after',
      `${QUERY_HELP}\n${examples("search 'kettle price:<50' --sort price", 'search iron --table products --facet colour', 'search --queries queries.jsonl --format trec')}`,
    )
    .action(async (words, flags, command) => (await import('./search.js')).runSearch(words, flags, command));

  program
    .command('index')
    .summary('add your own documents to the search index')
    .description('Add, replace or delete documents in the search index. It makes all of the changes, or none.')
    .argument(
      '[file...]',
      'JSON Lines of "_id" or "id", "title" and "text", or - for standard input; other keys become fields',
    )
    .addOption(dbOption())
    .option('--delete <id>', 'remove this document; may be repeated', (id: string, earlier: string[] = []) => [
      ...earlier,
      id,
    ])
    .option('--lang <tag>', 'the language of documents that have no "lang" (default: en)')
    .option('--strict', 'fail, and change nothing, if a line cannot be used')
    .addOption(
      new Option('--max-line-size <size>', 'longest line to read')
        .argParser(byteSize)
        .default(32 * 2 ** 20, '32MB')
        .helpGroup('Limits:'),
    )
    .addHelpText('after', examples('index articles.jsonl', 'index --delete article-7'))
    .action(async (files, flags) => (await import('./index-documents.js')).runIndex(files, flags));
}
