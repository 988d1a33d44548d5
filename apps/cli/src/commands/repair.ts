import { existsSync, realpathSync } from 'node:fs';
import { repairWrapper } from '@ternary/pipeline';
import { type Acceptance, accepted, withKnownValues } from '@ternary/pipeline/internal';
import { serializeWrapper, type Wrapper } from '@ternary/wrapper';
import { CliError } from '../failure.js';
import { type LimitFlags, pageLimits } from '../flags.js';
import { addresser } from '../input/base-url.js';
import { readExamples } from '../input/examples.js';
import { type Location, locateAll } from '../input/locations.js';
import { readPages } from '../input/read-pages.js';
import { adviceOnGuesses } from '../output/drift-report.js';
import { print } from '../output/print.js';
import { drawRepair, leftOpenBy } from '../output/repair-summary.js';
import { KNOWN_SUFFIX, WRAPPER_SUFFIX } from '../output/table-files.js';
import { commandLine } from '../terminal/command-line.js';
import { about, count, showProgress, tell, tellWarnings, widthOf } from '../terminal/messages.js';
import { worded } from '../terminal/option-flags.js';
import { checkWrapperTarget, keepCopy, readWrapper, writeWrapper } from '../wrapper-file.js';

interface RepairFlags extends LimitFlags, Omit<Acceptance, 'accept'> {
  accept?: true | string[];
  out?: string;
  /** False under `--no-known`. */
  known?: string | false;
  strict?: boolean;
  baseUrl?: string;
}

/** What `scrape --out` wrote beside a wrapper: its table, and the last sure values of the pages that are in doubt there. */
function resultsBeside(wrapperPath: string): string[] {
  const paths = ['.jsonl', KNOWN_SUFFIX].map((suffix) => wrapperPath.slice(0, -WRAPPER_SUFFIX.length) + suffix);
  return wrapperPath.endsWith(WRAPPER_SUFFIX) ? paths.filter((path) => existsSync(path)) : [];
}

async function recall(
  paths: readonly string[],
  wrapper: Wrapper,
  pages: Location[],
  flags: RepairFlags,
): Promise<Location[]> {
  try {
    const files = await Promise.all(paths.map((path) => readExamples(path, flags, wrapper.fields)));
    const locations = withKnownValues(
      pages,
      files.flatMap(({ entries }) => entries),
      wrapper.fields,
      pageLimits(flags),
    );
    const known = locations.filter(({ examplesFor }) => examplesFor).length;
    const origin = `${files.map(({ path }) => path).join(' and ')}${flags.known ? '' : ' (found beside the wrapper)'}`;
    if (known > 0) tell(`Using the earlier values of ${count(known, 'page')} from ${origin}.`);
    else tellWarnings([`${origin} has no ok result for any of these pages, by URL, path or file name.`]);
    return locations;
  } catch (error) {
    // A file that the user did not ask for must not stop the repair.
    if (flags.known || !(error instanceof CliError)) throw error;
    tellWarnings([`The results beside the wrapper are not used. ${error.message}`]);
    return pages;
  }
}

export async function runRepair(wrapperPath: string, args: readonly string[], flags: RepairFlags): Promise<void> {
  const { out, confirm, retire } = flags;
  const known = flags.known === undefined ? resultsBeside(wrapperPath) : flags.known ? [flags.known] : [];
  const refuse = (message: string) => new CliError('usage', message);
  if (!out)
    throw refuse(`Name the wrapper file to write with -o. With -o ${wrapperPath}, a copy of the old one is kept.`);
  if (known.includes('-') && args.includes('-')) throw refuse('Standard input holds a page or the results, not both.');
  if (existsSync(out) && known.some((path) => existsSync(path) && realpathSync(out) === realpathSync(path))) {
    throw refuse(`-o would overwrite ${out}, which holds the earlier results. Name a file such as wrapper.json.`);
  }
  const old = await readWrapper(wrapperPath);
  const { locations: given, warnings } = locateAll(args);
  const pages = given.map(addresser(args, flags.baseUrl));
  if (out !== '-')
    checkWrapperTarget(
      out,
      pages.map(({ source }) => source),
    );

  const locations = known.length > 0 ? await recall(known, old, pages, flags) : pages;
  const { wrapper: repaired, fields } = await repairWrapper(old, readPages(locations, flags), {
    ...pageLimits(flags),
    onProgress: showProgress,
    onWarning: (warning) => warnings.push(about(warning.source, worded(warning))),
  }).finally(() => tellWarnings(warnings));

  tell(`${drawRepair(fields, widthOf(process.stderr)).join('\n')}\n`);
  const accept = flags.accept === true ? undefined : flags.accept;
  const wrapper = accepted(old, repaired, { accept, confirm, retire });
  const { unconfirmed, unplaced, deferred, unaccepted } = leftOpenBy(fields, wrapper);
  const ruleless = [...unplaced, ...deferred];
  const missing = `Could not place ${ruleless.join(', ')}.`;
  if (flags.strict && ruleless.length > 0) {
    throw new CliError(
      'failed',
      `${missing} No wrapper was written, because of --strict. Repair without it, and teach the rest with learn --examples --add-to.`,
    );
  }

  const placed = `Placed ${fields.filter(({ placedBy }) => placedBy).length} of ${count(fields.length, 'field')}`;
  if (out === '-') {
    await print(serializeWrapper(wrapper));
    tell(`${placed}.`);
  } else {
    const copy = keepCopy(out);
    await writeWrapper(out, wrapper);
    tell(`${placed}, and wrote ${out}, which reads the old design too.`);
    if (copy) tell(`The file that was there is kept as ${copy}.`);
  }
  if (unaccepted.length > 0) tell(`Not accepted: ${unaccepted.join(', ')}.`);
  const file = out === '-' ? 'WRAPPER' : out;
  if (unconfirmed.length > 0) tell(`\n${adviceOnGuesses(unconfirmed, ['fields', file])}`);
  if (ruleless.length === 0) return;
  const teach = commandLine(['learn', '--examples', 'examples.json', '--add-to', file]);
  tell(`\n${missing} If the site has it, write what a new page has there in examples.json, and run:\n  ${teach}`);
  tell(`If not:\n  ${commandLine(['fields', file, '--retire', ruleless.join()])}`);
}
