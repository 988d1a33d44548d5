// The file of `--examples`, and the pages that it names.

import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import {
  type Arrival,
  type ExamplesFile,
  PipelineError,
  parseExamples,
  type Teacher,
  teacherOf,
} from '@ternary/pipeline';
import { examplesFor, matchSomeKeys, type Notice } from '@ternary/pipeline/internal';
import type { Field, Wrapper } from '@ternary/wrapper';
import { CliError } from '../failure.js';
import { type LimitFlags, pageLimits } from '../flags.js';
import { worded } from '../terminal/option-flags.js';
import { type Location, localPath } from './locations.js';
import { readLocal, readPages } from './read-pages.js';

/** `fields` are those of a wrapper that the examples are added to. */
export async function readExamples(
  source: string,
  flags: Pick<LimitFlags, 'maxPageSize'>,
  fields?: readonly Field[],
): Promise<ExamplesFile> {
  const arrival = await readLocal({ kind: source === '-' ? 'stdin' : 'file', source }, flags.maxPageSize, source);
  if (arrival.type !== 'page') throw new CliError('failed', `The examples cannot be read. ${worded(arrival)}`);
  const path = source === '-' ? 'standard input' : source;
  return parseExamples(arrival.page.content, { path, fields }).catch((error) => {
    throw error instanceof PipelineError ? new CliError('failed', worded(error)) : error;
  });
}

/**
 * The same locations, those with examples first, and a message for each key that could not be used.
 * A page that only the examples name is added.
 */
export function label(
  file: ExamplesFile,
  given: readonly Location[],
  flags: LimitFlags,
): { locations: Location[]; faults: string[] } {
  const sites = given.flatMap(({ kind, source }) => (kind === 'url' ? source : []));
  const { matches, faults } = matchSomeKeys(file, given, sites);
  const labelled = Array.from(
    matches,
    ([location, entry]): Location => ({
      ...location,
      examplesFor: (page) => examplesFor(entry, page, pageLimits(flags)),
    }),
  );
  return {
    locations: [...labelled, ...given.filter((location) => !matches.has(location))],
    faults: faults.map(worded),
  };
}

/** The saved pages that taught a wrapper these fields before, as far as they lie beside those that are given. */
export function earlierPages(
  { fields }: Wrapper,
  { order = [] }: ExamplesFile,
  given: readonly Location[],
): Location[] {
  const files = new Set(given.flatMap(({ kind, source }) => (kind === 'file' ? resolve(source) : [])));
  const folders = [...new Set(given.flatMap(({ kind, source }) => (kind === 'file' ? dirname(source) : [])))];
  const names = new Set(fields.flatMap(({ name, taughtOn = [] }) => (order.includes(name) ? taughtOn : [])));
  return [...names].flatMap((name): Location[] => {
    // A wrapper file is not to lead anywhere else.
    const [, folder] = /^(\w[^/\\]*\/)?[^/\\]+\.\w+$/.exec(name) ?? [];
    if (!folder && /[/\\]/.test(name)) return [];
    const paths = folders.map((each) => join(each, folder ? '..' : '', name));
    const source = paths.some((path) => files.has(resolve(path))) ? undefined : paths.find((path) => existsSync(path));
    return source ? [{ kind: 'file', source }] : [];
  });
}

/** A page that the examples name is read, even if the scrape did not come to it. */
export function teacherFor(
  file: ExamplesFile,
  { saved, fetchMore }: { saved?: readonly Location[]; fetchMore?(url: string): Promise<Arrival> },
  flags: LimitFlags,
  onWarning: (warning: Notice) => void,
): Teacher {
  const warn = (message: string) => onWarning({ code: 'unused-examples', message });
  const teacher = teacherOf(file, {
    ...pageLimits(flags),
    onWarning,
    readMore: async (source) =>
      localPath(source) === undefined ? fetchMore?.(source) : readLocal({ kind: 'file', source }, flags.maxPageSize),
  });
  if (!saved) return teacher;
  // Saved pages can also be named by the addresses of --base-url, and lie past --max-pages.
  return {
    ...teacher,
    async *label() {
      const { locations, faults } = label(file, saved, flags);
      for (const fault of faults) warn(fault);
      const labelled = locations.filter((location) => location.examplesFor);
      for await (const arrival of readPages(labelled, flags)) {
        if (arrival.type === 'page') yield arrival.page;
        else warn(`The examples for ${arrival.source} are not used. ${worded(arrival)}`);
      }
    },
  };
}
