import { existsSync, realpathSync } from 'node:fs';
import { learnWrapper, type SourcedPage } from '@ternary/pipeline';
import { extract, serializeWrapper, type Wrapper } from '@ternary/wrapper';
import { CliError } from '../failure.js';
import { type LimitFlags, pageLimits, type SchemaFlags } from '../flags.js';
import { addresser } from '../input/base-url.js';
import { earlierPages, label, readExamples } from '../input/examples.js';
import { locateAll } from '../input/locations.js';
import { readPages } from '../input/read-pages.js';
import { readSchema } from '../input/schema.js';
import { adviceOnFields, drawFieldDoubts } from '../output/field-doubts.js';
import { print } from '../output/print.js';
import { commandLine } from '../terminal/command-line.js';
import { about, count, showProgress, tell, tellWarnings, widthOf } from '../terminal/messages.js';
import { worded } from '../terminal/option-flags.js';
import { checkWrapperTarget, readWrapper, writeWrapper } from '../wrapper-file.js';

interface LearnFlags extends LimitFlags, SchemaFlags {
  out?: string;
  examples?: string;
  addTo?: string;
  strict?: boolean;
  allColumns?: boolean;
  baseUrl?: string;
}

/** Enough to choose among rules, and few enough for a command that one can read. */
const MAX_PAGES_NAMED = 3;

/** The wrapper file to write, once the flags are known to go together. */
function targetOf(args: readonly string[], { addTo, examples, out = addTo }: LearnFlags): string {
  const refuse = (message: string) => new CliError('usage', message);
  if (args.length === 0 && !examples) throw refuse('Name the pages to learn from, or give --examples.');
  if (addTo && !examples) throw refuse('--add-to needs --examples: the file with the examples to add.');
  if (!out) throw refuse('Name the wrapper file to write with -o, as in -o wrapper.json.');
  if (examples === '-' && args.includes('-')) throw refuse('Standard input holds a page or the examples, not both.');
  if (examples && existsSync(out) && existsSync(examples) && realpathSync(out) === realpathSync(examples)) {
    throw refuse(`-o would overwrite ${out}, which holds the examples. Name a file such as wrapper.json.`);
  }
  return out;
}

export async function runLearn(args: readonly string[], flags: LearnFlags): Promise<void> {
  const out = targetOf(args, flags);
  const schema = await readSchema(flags);
  const addTo = flags.addTo ? await readWrapper(flags.addTo) : undefined;
  const { locations: given, warnings } = locateAll(args);
  const address = addresser(args, flags.baseUrl);
  const file = flags.examples ? await readExamples(flags.examples, flags, addTo?.fields) : undefined;
  const saved = given.map(address);
  const { locations: named, faults } = file ? label(file, saved, flags) : { locations: saved, faults: [] };
  const locations = [...named, ...(addTo && file ? earlierPages(addTo, file, named) : [])];
  const inputs = locations.map(({ source }) => source);
  if (out !== '-') checkWrapperTarget(out, inputs);

  const labelled = new Set(locations.flatMap(({ source, examplesFor }) => (examplesFor ? source : [])));
  const leftOut = new Set<string | undefined>();
  const { wrapper, pages, doubts } = await learnWrapper(readPages(locations.map(address), flags), {
    ...pageLimits(flags),
    allColumns: flags.allColumns,
    addTo,
    schema,
    hasExamples: file !== undefined,
    selectors: file?.selectors,
    order: file?.order,
    onProgress: showProgress,
    onWarning({ source, field, ...told }) {
      if (field === undefined) leftOut.add(source);
      (field !== undefined || labelled.has(source ?? '') ? faults : warnings).push(about(source, worded(told)));
    },
  }).finally(() => tellWarnings([...faults, ...warnings]));
  for (const line of drawFieldDoubts(doubts)) tell(line);
  const counted = (file ? faults : warnings).length + doubts.filter(({ field }) => field !== undefined).length;
  if (flags.strict && counted > 0) {
    throw new CliError('failed', `No wrapper was written, because of --strict and ${count(counted, 'warning')}.`);
  }

  if (out === '-') return print(serializeWrapper(wrapper));
  await writeWrapper(out, wrapper);
  const used = pages.filter(({ source }) => !leftOut.has(source));
  const fields = count(wrapper.fields.length, 'field');
  const taught = used.filter(({ examples }) => examples).length;
  if (addTo) tell(`Added the examples of ${count(taught, 'page')}, and wrote ${out} with ${fields}.`);
  else
    tell(
      `Learnt ${fields} from ${count(used.length, 'page')}${file ? ` (${taught} with examples)` : ''}, and wrote ${out}.`,
    );
  if (process.stderr.isTTY) tell(`\n${(await drawPreview(wrapper, used, flags)).join('\n')}`);
  const advice = adviceOnFields(wrapper, doubts, {
    page: used[0]?.source,
    teach: ['learn', ...args.slice(0, MAX_PAGES_NAMED), '--add-to', out],
    judge: ['fields', out],
  });
  if (advice) tell(`\n${advice}`);
  if (advice || !process.stderr.isTTY) return;
  const example = args.length === 1 ? args[0] : used[0]?.source;
  if (example && example !== '-') tell(`\nNext, apply it to pages:\n  ${commandLine(['extract', out, example])}`);
}

async function drawPreview(wrapper: Wrapper, pages: readonly SourcedPage[], flags: LimitFlags): Promise<string[]> {
  const { Preview, PREVIEW_ROWS } = await import('../output/preview.js');
  const preview = new Preview(wrapper.fields);
  for (const page of pages.slice(0, PREVIEW_ROWS)) preview.add(extract(wrapper, page, pageLimits(flags)));
  return preview.draw(widthOf(process.stderr));
}
