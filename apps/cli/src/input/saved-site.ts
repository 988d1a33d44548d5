// The command line's own ability: a site of saved pages, folders and archives.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isWarcFile } from '@ternary/export';
import { type Source, savedPages } from '@ternary/pipeline';
import {
  type Environment,
  expandPatterns,
  type Notice,
  nearbyPath,
  pageLimitsOf,
  type ScrapePlan,
  type ScrapeSpec,
  savedArrivals,
} from '@ternary/pipeline/internal';
import { CliError } from '../failure.js';
import type { LimitFlags } from '../flags.js';
import { addresser } from './base-url.js';
import { teacherFor } from './examples.js';
import { type Location, localPath, locateAll, missingMessage } from './locations.js';
import { readLocal } from './read-pages.js';

const isArchive = ({ kind, source }: Location) => kind === 'file' && isWarcFile(source);

/** `typed` are the paths as they were just given, which results are named by. A stored spec has them absolute. */
function locationsOf(spec: ScrapeSpec, typed?: readonly string[]): Location[] {
  const args = expandPatterns(typed ?? spec.paths?.map(nearbyPath) ?? []);
  const missing = typed ? undefined : args.find((path) => !existsSync(path));
  if (missing !== undefined) throw new CliError('failed', missingMessage(missing));
  return locateAll(args).locations.map(addresser(args, spec.baseUrl));
}

export function savedSource({ address, spec }: ScrapePlan, locations: readonly Location[] = locationsOf(spec)): Source {
  const { maxBytes } = pageLimitsOf(spec, {});
  const read = (location: Location) => readLocal(location, maxBytes);
  const arrivals = () => savedArrivals(locations, { isArchive, read }, { maxPages: spec.maxPages, maxBytes });
  return savedPages(address, arrivals, (source) => (localPath(source) === undefined ? source : resolve(source)));
}

export function filesFor(
  spec: ScrapeSpec,
  typed: readonly string[] | undefined,
  flags: LimitFlags,
  onWarning: (warning: Notice) => void,
): NonNullable<Environment['files']> {
  const { maxBytes, maxDepth } = pageLimitsOf(spec, {});
  let saved: readonly Location[] | undefined;
  return {
    sourceOf(plan) {
      const locations = locationsOf(spec, typed);
      saved = locations.some(isArchive) ? undefined : locations;
      return savedSource({ ...plan, spec }, locations);
    },
    teacherOf: (file, fetchMore) =>
      teacherFor(file, { saved, fetchMore }, { ...flags, maxPageSize: maxBytes, maxNesting: maxDepth }, onWarning),
  };
}
