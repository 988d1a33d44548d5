// Gives pages their examples.
import type { Arrival } from '@ternary/pipeline';
import { CliError } from '../failure.js';
import type { LimitFlags } from '../flags.js';
import type { Location } from '../input/locations.js';
import { readPages } from '../input/read-pages.js';
import { type ExamplesFile, lastSegment, matchKeys } from './keys.js';

/** The same locations, those with examples first. A page that only the examples name is added. */
export function label(
  file: ExamplesFile,
  locations: readonly Location[],
  warnings: string[],
  sites: readonly string[] = locations.flatMap(({ kind, source }) => (kind === 'url' ? source : [])),
): Location[] {
  const faults: string[] = [];
  const matches = matchKeys(file, locations, sites, (message) => faults.push(message));
  if (matches.size === 0) {
    throw new CliError('failed', faults.length === 1 ? faults[0] : `The examples name no page. ${faults[0]}`);
  }
  for (const fault of faults) warnings.push(fault);
  return [
    ...Array.from(matches, ([location, { examples }]) => ({ ...location, examples })),
    ...locations.filter((location) => !matches.has(location)),
  ];
}

/** Only the end of a crawl shows which page a key means, so the pages that it could mean wait until then. */
export async function* labelCrawl(
  file: ExamplesFile,
  arrivals: AsyncIterable<Arrival>,
  seed: string,
  flags: LimitFlags,
  warnings: string[],
): AsyncGenerator<Arrival> {
  const endings = new Set(file.entries.map(({ key }) => lastSegment(key)));
  const waiting = new Map<string, Extract<Arrival, { type: 'page' }>>();
  let reached = false;
  for await (const arrival of arrivals) {
    reached ||= arrival.type === 'page';
    if (arrival.type === 'page' && endings.has(lastSegment(arrival.page.source))) {
      waiting.set(arrival.page.source, arrival);
    } else yield arrival;
  }
  if (!reached) return;
  const met = Array.from(waiting.keys(), (source): Location => ({ kind: 'url', source }));
  const unmet: Location[] = [];
  for (const location of label(file, met, warnings, [seed])) {
    const arrival = waiting.get(location.source);
    if (arrival) yield { ...arrival, page: { ...arrival.page, examples: location.examples } };
    else unmet.push(location);
  }
  yield* readPages(unmet, flags);
}
