import type { AlgorithmName } from '@ternary/evaluation';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { baseUrlOption, pageLimitOptions, path, share, wholeNumber } from '../flags.js';

export type MethodName = AlgorithmName | 'taught';

/** Listed here too, so that `--help` does not load the package. */
const ALGORITHMS: readonly AlgorithmName[] = ['roadrunner', 'exalg', 'fivatech', 'paper', 'default'];
const METHODS: readonly MethodName[] = [...ALGORITHMS, 'taught'];

function methods(text: string, earlier: MethodName[] = []): MethodName[] {
  const named = text.split(',').flatMap((word) => {
    const name = word.trim().toLowerCase();
    const found = name === 'all' ? ALGORITHMS : METHODS.find((each) => each === name);
    if (!found) throw new InvalidArgumentError(`Choose from ${METHODS.join(', ')} and all, with commas between them.`);
    return found;
  });
  return [...new Set([...earlier, ...named])];
}

export function declareEval(program: Command, examples: (...lines: string[]) => string): void {
  const command = program
    .command('eval')
    .summary('score a wrapper or an algorithm on labelled pages')
    .description('Score a wrapper, or ways of learning one, against the values that pages are known to have.')
    .argument('<folder>', 'pages with a labels.json, .yaml or .csv beside them, or a folder of such folders', path)
    .addOption(
      new Option('--wrapper <file>', 'score this wrapper on every labelled page')
        .argParser(path)
        .conflicts(['algorithm', 'samples', 'maxSteps']),
    )
    .option('-a, --algorithm <a,b>', `${METHODS.join(', ')}; all is every one but taught (default: default)`, methods)
    .option('--labels <file>', 'the labels of one site, if they are not in its folder', path)
    .option('--only <text>', 'only the sites whose name has this in it')
    .option('--samples <n>', 'most pages of a site to learn from (default: 5, or 3 when taught)', wholeNumber(1))
    .option('--exact', 'compare case and punctuation too')
    .option('--min-f1 <n>', 'exit with status 3 if the mean F1 is lower', share)
    .option('--min-field-f1 <n>', "exit with status 3 if any field's F1 is lower", share)
    .addOption(new Option('-f, --format <format>', 'how to print').choices(['table', 'json', 'html']).default('table'))
    .option('--misses', 'under the table, show a wrong cell of each field')
    .option('--report <file>', 'also write the HTML report to this file', path)
    .addOption(baseUrlOption())
    .addOption(
      new Option('--max-steps <n>', 'budget of a baseline or paper, for a site and for each page')
        .argParser(wholeNumber(1, Number.MAX_SAFE_INTEGER))
        .helpGroup('Limits:'),
    )
    .addHelpText(
      'after',
      examples(
        'eval labelled-pages --wrapper product.json --min-f1 0.98',
        'eval labelled-pages --algorithm default,taught --misses',
        'eval sites --algorithm all --report report.html',
      ),
    )
    .action(async (folder, flags) => (await import('./eval.js')).runEval(folder, flags));
  for (const option of pageLimitOptions()) command.addOption(option);
}
