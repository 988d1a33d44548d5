import { extractPages } from '@ternary/pipeline';
import type { Result } from '@ternary/wrapper';
import { CliError, EXIT } from '../failure.js';
import { type Format, type LimitFlags, pageLimits } from '../flags.js';
import { addresser } from '../input/base-url.js';
import { locateAll } from '../input/locations.js';
import { readPages } from '../input/read-pages.js';
import { createEncoder } from '../output/encoders.js';
import { defaultFormat, print } from '../output/print.js';
import {
  about,
  clearProgress,
  count,
  showProgress,
  tell,
  tellWarnings,
  withFlagsInWarnings,
} from '../terminal/messages.js';
import { Typist } from '../typed.js';
import type { TypedFlags } from '../typed-flags.js';
import { readWrapper } from '../wrapper-file.js';

interface ExtractFlags extends LimitFlags, TypedFlags {
  format?: Format;
  strict?: boolean;
  baseUrl?: string;
}

export async function runExtract(wrapperPath: string, args: readonly string[], flags: ExtractFlags): Promise<void> {
  const wrapper = await readWrapper(wrapperPath);
  const { locations, warnings } = locateAll(args);
  const typist = new Typist(flags);
  const options = { ...pageLimits(flags), onProgress: showProgress };
  const pages = typist.watch(readPages(locations.map(addresser(args, flags.baseUrl)), flags));
  const { fields, extractions } = await typist.extractions(wrapper, extractPages(wrapper, pages, options));
  const encoder = await createEncoder(flags.format ?? defaultFormat(), [{ fields }]);
  const statuses = { ok: 0, drifted: 0, unmatched: 0 };
  let anyReadable = false;

  for await (const { result, readable } of extractions) {
    statuses[result.status]++;
    anyReadable ||= readable;
    if (result.status !== 'ok') warnings.push(doubtAbout(result));
    await print(encoder.row(withFlagsInWarnings(result)));
  }
  await print(encoder.end());
  clearProgress();

  if (!anyReadable && warnings.length === 1) throw new CliError('failed', warnings[0]);
  tellWarnings([...warnings, ...typist.warnings()]);
  if (!anyReadable) throw new CliError('failed', 'No page could be read.');
  if (statuses.ok === locations.length) return;
  const tally = Object.entries(statuses).flatMap(([status, pages]) => (pages > 0 ? `${pages} ${status}` : []));
  tell(`${count(locations.length, 'page')}: ${tally.join(', ')}.`);
  if (flags.strict) process.exitCode = EXIT.drift;
}

/** One line for a page, however many warnings it has; the JSON formats hold them all. */
function doubtAbout({ source, status, warnings }: Result): string {
  const [first] = warnings;
  if (!first) return about(source, status);
  const more = warnings.length > 1 ? ` (and ${count(warnings.length - 1, 'more warning')})` : '';
  return about(source, `${first.field === null ? '' : `${first.field}: `}${first.message}${more}`);
}
