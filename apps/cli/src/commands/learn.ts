import { learnWrapper, type SourcedPage } from '@ternary/pipeline';
import { extract, serializeWrapper, type Wrapper } from '@ternary/wrapper';
import { label } from '../examples/label.js';
import { readExamples } from '../examples/read.js';
import { type LimitFlags, pageLimits } from '../flags.js';
import { locateAll } from '../input/locations.js';
import { readPages } from '../input/read-pages.js';
import { print } from '../output/print.js';
import { commandLine } from '../terminal/command-line.js';
import { about, count, showProgress, tell, tellWarnings, widthOf } from '../terminal/messages.js';
import { checkWrapperTarget, writeWrapper } from '../wrapper-file.js';

interface LearnFlags extends LimitFlags {
  out: string;
  examples?: string;
  strict?: boolean;
}

export async function runLearn(args: readonly string[], flags: LearnFlags): Promise<void> {
  const { locations: given, warnings } = locateAll(args);
  const file = flags.examples && { path: flags.examples, entries: await readExamples(flags.examples) };
  const locations = file ? label(file, given, warnings) : given;
  const toStdout = flags.out === '-';
  const inputs = locations.map(({ source }) => source);
  if (!toStdout) checkWrapperTarget(flags.out, inputs);

  const leftOut = new Set<string | undefined>();
  const { wrapper, pages } = await learnWrapper(readPages(locations, flags), {
    ...pageLimits(flags),
    onProgress: showProgress,
    onWarning({ code, source, message }) {
      if (!code.startsWith('example-')) leftOut.add(source);
      warnings.push(about(source, message));
    },
  }).finally(() => tellWarnings(warnings));

  if (toStdout) return print(serializeWrapper(wrapper));
  await writeWrapper(flags.out, wrapper);
  const used = pages.filter(({ source }) => !leftOut.has(source));
  tell(`Learnt ${count(wrapper.fields.length, 'field')} from ${count(used.length, 'page')}, and wrote ${flags.out}.`);
  if (!process.stderr.isTTY) return;

  tell(`\n${(await drawPreview(wrapper, used, flags)).join('\n')}`);
  const example = args.length === 1 ? args[0] : used[0]?.source;
  if (example && example !== '-') tell(`\nNext, apply it to pages:\n  ${commandLine(['extract', flags.out, example])}`);
}

async function drawPreview(wrapper: Wrapper, pages: readonly SourcedPage[], flags: LimitFlags): Promise<string[]> {
  const { Preview, PREVIEW_ROWS } = await import('../output/preview.js');
  const preview = new Preview(wrapper.fields);
  for (const page of pages.slice(0, PREVIEW_ROWS)) preview.add(extract(wrapper, page, pageLimits(flags)));
  return preview.draw(widthOf(process.stderr));
}
