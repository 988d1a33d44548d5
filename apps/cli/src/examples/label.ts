// Gives pages their examples.
import { setTimeout } from 'node:timers/promises';
import { type Arrival, PipelineError } from '@ternary/pipeline';
import { CliError } from '../failure.js';
import { type LimitFlags, pageLimits } from '../flags.js';
import type { Location } from '../input/locations.js';
import { readSite, type SiteFlags } from '../input/read-pages.js';
import { examplesFor } from './joined-lists.js';
import { type ExamplesFile, lastSegment, matchKeys } from './keys.js';

type PageArrival = Extract<Arrival, { type: 'page' }>;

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

/** The pages of a site, with their examples. `address` gives a saved page its URL. */
export async function* readLabelledSite(
  file: ExamplesFile,
  site: readonly Location[],
  address: (location: Location) => Location,
  flags: SiteFlags,
  warn: (message: string) => void,
): AsyncGenerator<Arrival> {
  if (site[0].kind !== 'url') {
    const { locations, faults } = label(file, site, flags);
    for (const fault of faults) warn(fault);
    yield* readSite(locations.map(address), flags);
    return;
  }
  // Only the end of a crawl shows which page a key means, so the pages that it could mean wait until then.
  const endings = new Set(file.entries.map(({ key }) => lastSegment(key)));
  const waiting = new Map<string, PageArrival>();
  const origins = new Set<string>();
  for await (const arrival of readSite(site, flags)) {
    if (arrival.type === 'page') origins.add(new URL(arrival.page.source).origin);
    if (arrival.type === 'page' && endings.has(lastSegment(arrival.page.source)))
      waiting.set(arrival.page.source, arrival);
    else yield arrival;
  }
  if (origins.size === 0) return;
  const met = Array.from(waiting.keys(), (source): Location => ({ kind: 'url', source }));
  const { locations, faults } = label(file, met, flags, [...origins]);
  for (const fault of faults) warn(fault);
  for (const location of locations) {
    const arrival = waiting.get(location.source) ?? (await readMissed(location, flags, warn));
    if (arrival) yield { ...arrival, page: { ...arrival.page, examples: location.examplesFor?.(arrival.page) } };
  }
}

/** Reads a page that the crawl did not come to, as a crawl of its own so that robots.txt holds for it too. */
async function readMissed(
  location: Location,
  flags: SiteFlags,
  warn: (message: string) => void,
): Promise<PageArrival | undefined> {
  let cause = '';
  try {
    if (location.kind === 'url') await setTimeout(flags.delay);
    for await (const arrival of readSite([location], { ...flags, maxPages: 1 })) {
      if (arrival.type === 'page') return arrival;
      cause ||= arrival.message;
    }
  } catch (error) {
    if (!(error instanceof PipelineError)) throw error;
    cause = error.message;
  }
  warn(`The examples for ${location.source} are not used. ${cause}`);
  return undefined;
}
