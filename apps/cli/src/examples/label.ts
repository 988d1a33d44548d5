// Gives pages their examples.
import type { SourcedPage, Teacher } from '@ternary/pipeline';
import { CliError } from '../failure.js';
import { type LimitFlags, pageLimits } from '../flags.js';
import { type Location, localPath } from '../input/locations.js';
import { readLocal, readPages } from '../input/read-pages.js';
import type { OpenSite, SiteFlags } from '../input/site.js';
import { examplesFor } from './joined-lists.js';
import { type ExamplesFile, lastSegment, matchKeys } from './keys.js';

type Warn = (message: string) => void;

/**
 * The same locations, those with examples first, and a message for each key that could not be used.
 * A page that only the examples name is added.
 */
export function label(
  file: ExamplesFile,
  given: readonly Location[],
  flags: LimitFlags,
  sites: readonly string[] = given.flatMap(({ kind, source }) => (kind === 'url' ? source : [])),
): { locations: Location[]; faults: string[] } {
  const faults: string[] = [];
  const matches = matchKeys(file, given, sites, (message) => faults.push(message));
  if (matches.size === 0) {
    throw new CliError('failed', faults.length === 1 ? faults[0] : `The examples name no page. ${faults[0]}`);
  }
  const labelled = Array.from(
    matches,
    ([location, entry]): Location => ({
      ...location,
      examplesFor: (page) => examplesFor(entry, page, pageLimits(flags)),
    }),
  );
  return { locations: [...labelled, ...given.filter((location) => !matches.has(location))], faults };
}

async function* labelledFiles(
  file: ExamplesFile,
  given: readonly Location[],
  flags: SiteFlags,
  warn: Warn,
): AsyncGenerator<SourcedPage> {
  const { locations, faults } = label(file, given, flags);
  for (const fault of faults) warn(fault);
  for await (const arrival of readPages(
    locations.filter(({ examplesFor }) => examplesFor),
    flags,
  )) {
    if (arrival.type === 'page') yield arrival.page;
    else warn(`The examples for ${arrival.source} are not used. ${arrival.message}`);
  }
}

/** The examples as a scrape asks for them. A page that they name is read, even if the scrape did not come to it. */
export function teacherOf(file: ExamplesFile, site: OpenSite, flags: SiteFlags, warn: Warn): Teacher {
  return {
    identity: file.entries.map(({ key, examples }) => [key, examples]),
    async *label(pages) {
      if (site.locations) return yield* labelledFiles(file, site.locations, flags, warn);
      const endings = new Set(file.entries.map(({ key }) => lastSegment(key)));
      const met: Location[] = [];
      const origins = new Set<string>();
      for await (const source of pages.sources()) {
        const isWeb = localPath(source) === undefined;
        if (isWeb) origins.add(new URL(source).origin);
        if (endings.has(lastSegment(source))) met.push({ kind: isWeb ? 'url' : 'file', source });
      }
      const { locations, faults } = label(file, met, flags, [...origins]);
      for (const fault of faults) warn(fault);
      for (const location of locations.filter(({ examplesFor }) => examplesFor)) {
        const page = (await pages.get(location.source)) ?? (await readMissed(location, site, flags, warn));
        if (page) yield { ...page, examples: location.examplesFor?.(page) };
      }
    },
  };
}

async function readMissed(
  location: Location,
  site: OpenSite,
  flags: SiteFlags,
  warn: Warn,
): Promise<SourcedPage | undefined> {
  const arrival =
    location.kind === 'url' ? await site.fetchMore?.(location.source) : await readLocal(location, flags.maxPageSize);
  if (arrival?.type === 'page') return arrival.page;
  warn(`The examples for ${location.source} are not used. ${arrival?.message ?? 'It is not among the stored pages.'}`);
  return undefined;
}
