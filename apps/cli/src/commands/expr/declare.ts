// Declares `ternary expr`. As in program.ts, a command's code is imported when it runs.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type LimitFlags, limitOptions, wholeNumber } from '../../flags.js';

export interface ExprFlags {
  alphabet?: string[];
  maxStates?: number;
  maxExpressionLength?: number;
  maxExpressionDepth?: number;
  batch?: boolean;
}

export interface PageFlags extends ExprFlags, LimitFlags {
  tagsOnly?: boolean;
}

const EXPRESSION_HELP = 'an extraction expression, or - for standard input';
const BATCH_HELP = 'read JSON lines of {"alphabet", "expression"}, and print one line for each';
const METHODS = ['pivots', 'left-filtering', 'right-filtering', 'general'];

function symbols(text: string): string[] {
  const names = text.split(/[\s,]+/).filter(Boolean);
  if (names.length === 0) throw new InvalidArgumentError('Give symbols separated by commas, such as p,q,r.');
  return names;
}

function limit(flags: string, description: string, most?: number): Option {
  return new Option(flags, description).argParser(wholeNumber(1, most)).helpGroup('Limits:');
}

export function declareExpr(program: Command): void {
  const expr = program
    .command('expr')
    .summary('check, maximize and run extraction expressions')
    .description(
      'Work with extraction expressions: regular expressions over tokens with one marked symbol, E1 <p> E2.',
    );
  const declare = (name: string, description: string, example: string): Command =>
    expr.command(name).description(description).addHelpText('after', `\nExample:\n  ternary expr ${name} ${example}`);

  declare('check', 'say whether an expression is unambiguous and maximal', "'(p q)* <p> .*'")
    .argument('[expression]', EXPRESSION_HELP)
    .option('--batch', BATCH_HELP)
    .action(async (source, flags) => (await import('./check.js')).runCheck(source, flags));

  declare('maximize', 'generalize an expression as far as it stays unambiguous', "'form input <input> /form'")
    .argument('[expression]', EXPRESSION_HELP)
    .addOption(new Option('--method <name>', 'use only this method (default: pivots, then general)').choices(METHODS))
    .option('--batch', BATCH_HELP)
    .action(async (source, flags) => (await import('./maximize.js')).runMaximize(source, flags));

  declare('compare', 'say whether one expression generalizes another', "'q <p> .*' '[^ p]* <p> .*'")
    .argument('<first>', EXPRESSION_HELP)
    .argument('<second>', EXPRESSION_HELP)
    .action(async (first, second, flags) => (await import('./compare.js')).runCompare(first, second, flags));

  const merge = declare('merge', 'make one expression from marked pages', 'plain.html table.html')
    .argument('<page...>', 'a file, folder or URL with one marked element, or a token string such as "form <input>"')
    .option('--mark-attribute <name>', 'the attribute of the element to extract', 'data-mark')
    .addOption(limit('--max-word-length <n>', 'most tokens in a page (default: 20000)'))
    .action(async (pages, flags) => (await import('./merge.js')).runMerge(pages, flags));

  const match = declare('match', 'show what an expression extracts', "'[^ h1]* <h1> .*' page.html")
    .argument('<expression>', EXPRESSION_HELP)
    .argument('<page...>', 'a file, a folder, a URL, - for standard input, or a token string such as "form input"')
    .action(async (source, pages, flags) => (await import('./match.js')).runMatch(source, pages, flags));

  declare('dot', "print an expression's automaton for Graphviz", "'[^ q]* q <p> .*' | dot -Tsvg > automaton.svg")
    .argument('<expression>', EXPRESSION_HELP)
    .action(async (source, flags) => (await import('./dot.js')).runDot(source, flags));

  for (const command of expr.commands) {
    // What an expression extracts from a given page does not depend on the alphabet.
    if (command !== match) {
      command.option('--alphabet <symbols>', 'all symbols, as p,q,r (default: those named, and any other)', symbols);
    }
    command
      .addOption(limit('--max-states <n>', 'most states of an automaton (default: 100000)'))
      .addOption(limit('--max-expression-length <n>', 'most characters in an expression (default: 1000000)'))
      .addOption(limit('--max-expression-depth <n>', 'deepest nesting in an expression (default: 200)', 500));
  }
  for (const command of [merge, match]) {
    command.option('--tags-only', 'leave out the text of pages');
    for (const option of limitOptions()) command.addOption(option);
  }
}
