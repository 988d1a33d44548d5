// Gives pages the examples that a file has for them.
import { basename } from 'node:path';
import type { PageLimits } from '@ternary/wrapper';
import type { Arrival, SourcedPage } from '../arrival.js';
import type { Teacher } from '../placement/tabulate.js';
import type { ExamplesFile } from './entry.js';
import { examplesFor } from './joined-lists.js';
import { type Location, lastSegment, matchSomeKeys } from './keys.js';

export interface LabelOptions extends PageLimits {
  /** Called for each entry that means no page or several, or whose page cannot be had. */
  onWarning?(warning: { code: 'unused-examples'; message: string; option?: string }): void;
}

export interface TeacherOptions extends LabelOptions {
  /** Reads a page that the examples name and the scrape did not come to: a file, or an address on one of its sites. */
  readMore?(source: string): Promise<Arrival | undefined>;
}

const locationOf = (source: string): Location => ({ kind: /^https?:\/\//i.test(source) ? 'url' : 'file', source });

function warnerOf({ onWarning }: LabelOptions): (message: string, option?: string) => void {
  return (message, option) => onWarning?.({ code: 'unused-examples', message, option });
}

/** The same pages, with their examples on those that the file names by path, file name or URL. */
export function withExamples(
  pages: readonly SourcedPage[],
  file: ExamplesFile,
  options: LabelOptions = {},
): SourcedPage[] {
  const locations = pages.map(({ source, url }) => ({ ...locationOf(source), url }));
  const { matches, faults } = matchSomeKeys(file, locations, []);
  const warn = warnerOf(options);
  for (const { message, option } of faults) warn(message, option);
  const given = new Set<Location>(locations);
  for (const location of matches.keys())
    if (!given.has(location)) warn(`The examples for ${location.source} are not used. It is not among the pages.`);
  // Learning takes the fields in the order in which it meets them, so each page names them all.
  const names = [...matches.values()].flatMap(({ examples }) => Object.keys(examples));
  const open = Object.fromEntries(names.map((name) => [name, undefined]));
  return pages.map((page, nth) => {
    const entry = matches.get(locations[nth]);
    return entry ? { ...page, examples: { ...open, ...examplesFor(entry, page, options) } } : page;
  });
}

/** The examples as a scrape asks for them. */
export function teacherOf(file: ExamplesFile, options: TeacherOptions = {}): Teacher {
  const warn = warnerOf(options);
  async function readMissed(source: string): Promise<SourcedPage | undefined> {
    const arrival = await options.readMore?.(source);
    if (arrival?.type === 'page') return arrival.page;
    warn(
      `The examples for ${source} are not used. ${arrival?.message ?? 'It is not among the stored pages.'}`,
      arrival?.option,
    );
    return undefined;
  }
  return {
    identity: [
      ...file.entries.map(({ key, examples }) => [key, examples]),
      ...(file.selectors ? [file.selectors] : []),
    ],
    ...{ name: basename(file.path), order: file.order, selectors: file.selectors },
    async *label(pages) {
      const endings = new Set(file.entries.map(({ key }) => lastSegment(key)));
      const met: Location[] = [];
      const origins = new Set<string>();
      for await (const source of pages.sources()) {
        const location = locationOf(source);
        if (location.kind === 'url') origins.add(new URL(source).origin);
        if (endings.has(lastSegment(source))) met.push(location);
      }
      const { matches, faults } = matchSomeKeys(file, met, [...origins]);
      for (const { message, option } of faults) warn(message, option);
      for (const [{ source }, entry] of matches) {
        const page = (await pages.get(source)) ?? (await readMissed(source));
        if (page) yield { ...page, examples: examplesFor(entry, page, options) };
      }
    },
  };
}
