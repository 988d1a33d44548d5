// File names that follow a site's paths, and are safe on every system.
import { createHash } from 'node:crypto';

/** File systems allow 255 bytes a name, and Windows 260 characters a path. Some are left for the folder and the endings. */
const MAX_BYTES = { name: 80, path: 180 };
const HASH_LENGTH = 10;
const PAGE_ENDING = /\.(?:[sx]?html?|php|aspx?|jsp)$/i;
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

const hashOf = (source: string): string => createHash('sha256').update(source).digest('hex').slice(0, HASH_LENGTH);

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    // Escapes of another encoding.
    return segment;
  }
}

function safeName(segment: string): string {
  let name = '';
  for (const sign of segment.normalize().replace(/[^\p{L}\p{M}\p{N}._+@=,-]+/gu, '_'))
    if (Buffer.byteLength(name + sign) <= MAX_BYTES.name) name += sign;
    else break;
  // A name must not be hidden, lead upwards, pass for a flag, or be a folder that passes for a page.
  return name.replace(/^[.-]|\.$|\.(?=md$)/gi, '_').replace(DEVICE, '_$&');
}

interface Place {
  readonly isWeb: boolean;
  readonly segments: readonly string[];
  readonly hasQuery: boolean;
}

function placeOf(source: string): Place {
  if (!/^https?:\/\//i.test(source) || !URL.canParse(source))
    return { isWeb: false, segments: source.split(/[/\\]/), hasQuery: false };
  const { host, pathname, search, hash } = new URL(source);
  return {
    isWeb: true,
    segments: [host, ...pathname.split('/').slice(1).map(decoded)],
    hasQuery: Boolean(search || hash),
  };
}

/** How many leading segments say nothing: a site's one host, or the folder that holds all its files. */
function sharedDepth(places: readonly Place[]): number {
  const [first] = places;
  let depth = first.isWeb ? 1 : first.segments.length - 1;
  for (const { segments } of places)
    while (
      depth > 0 &&
      (depth >= segments.length || segments.slice(0, depth).some((each, nth) => each !== first.segments[nth]))
    )
      depth--;
  return depth;
}

/**
 * A path for each source, with `/` between its parts: `https://a.example/docs/intro.html` gives `docs/intro.md`.
 * A hash of the source is added for a query, and to all but the first in order of those that would have one name.
 */
export function fileNamesOf(given: Iterable<string>): Map<string, string> {
  const sources = [...new Set(given)].sort();
  const places = sources.map(placeOf);
  const depth = places.length > 0 ? sharedDepth(places) : 0;
  const taken = new Set<string>();
  return new Map(
    sources.map((source, nth) => {
      const { segments, hasQuery } = places[nth];
      const page = safeName(segments[segments.length - 1].replace(PAGE_ENDING, '')) || 'index';
      let folders = '';
      for (const folder of segments.slice(depth, -1).filter(Boolean).map(safeName))
        if (Buffer.byteLength(folders + folder + page) < MAX_BYTES.path) folders += `${folder}/`;
      // Some file systems do not tell capitals from small letters.
      const key = (folders + page).toUpperCase().toLowerCase();
      const isPlain = !hasQuery && !taken.has(key);
      if (isPlain) taken.add(key);
      return [source, `${folders}${page}${isPlain ? '' : `~${hashOf(source)}`}.md`];
    }),
  );
}
