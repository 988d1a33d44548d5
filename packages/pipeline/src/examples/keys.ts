// Which page each key of an examples file means.
import { realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PipelineError } from '../errors.js';
import type { ExamplesFile, PageExamples } from './entry.js';

/** Enough to show what is ambiguous. */
const NAMED_CANDIDATES = 2;

/** Where one page is. `source` is a URL, a path, or `-`. */
export interface Location {
  kind: 'url' | 'file' | 'stdin';
  source: string;
  /** The address that a saved page came from. */
  url?: string;
}

const isWeb = (key: string) => /^https?:\/\//i.test(key) && URL.canParse(key);

/** One spelling for the ways in which people write a path or an address. */
export function spelling(name: string): string {
  let text = name.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
  if (isWeb(name)) text = new URL(name).href.replace(/#.*/, '');
  try {
    text = decodeURI(text);
  } catch {
    // A percent sign that is part of the name.
  }
  return text.replace(/(?<=.)\/$/, '').normalize();
}

/** Equal for a key and for every page that it could mean. */
export function lastSegment(name: string): string {
  return (spelling(name).split('/').at(-1) ?? '').toLowerCase();
}

function realFile(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? realpathSync(path) : undefined;
  } catch {
    return undefined;
  }
}

function pathIn(key: string): string {
  try {
    return /^file:\/\/\//i.test(key) ? fileURLToPath(key) : key;
  } catch {
    // It has escapes that no path has.
    return key;
  }
}

/** The existing files that a key may be the path of: from the working folder, then from the examples file's. */
function filesNamed(key: string, examplesPath: string): string[] {
  const written = pathIn(key);
  return [...new Set([written, written.replaceAll('\\', '/')])]
    .flatMap((path) => (isAbsolute(path) ? path : [path, join(dirname(examplesPath), path)]))
    .filter(realFile);
}

function namesOf({ kind, source, url }: Location): string[] {
  return [source, ...(kind === 'file' ? [resolve(source)] : []), ...(url ? [url] : [])].map(spelling);
}

function indexBy(pages: readonly Location[], keysOf: (page: Location) => (string | undefined)[]) {
  const index = new Map<string | undefined, Location[]>();
  for (const page of pages) {
    for (const key of new Set(keysOf(page))) if (!index.get(key)?.push(page)) index.set(key, [page]);
  }
  return index;
}

/**
 * The entry for each page that has one. A page that is not among `pages` is new: an existing file, or an address
 * on one of the `sites`. A key that means no page, or several, is a warning.
 */
export function matchKeys(
  { path, entries }: ExamplesFile,
  pages: readonly Location[],
  sites: readonly string[],
  warn: (message: string, option?: string) => void,
): Map<Location, PageExamples> {
  const distinct = [...new Map(pages.toReversed().map((page) => [page.source, page])).values()].reverse();
  const byEnding = indexBy(distinct, (page) => namesOf(page).map(lastSegment));
  const byFile = indexBy(distinct, ({ kind, source }) => (kind === 'file' ? [realFile(source)] : []));

  function candidates(key: string): Location[] {
    const name = spelling(key);
    const alike = byEnding.get(lastSegment(key)) ?? [];
    const having = (test: (name: string) => boolean) => alike.filter((page) => namesOf(page).some(test));
    const endsWith = (whole: string, end: string) => `/${whole}`.endsWith(`/${end.replace(/^\//, '')}`);
    const files = filesNamed(key, path);
    const surestFirst = [
      having((each) => each === name),
      ...files.map((file) => byFile.get(realFile(file))?.slice(0, 1) ?? []),
      having((each) => endsWith(each, name)),
      files.slice(0, 1).map((source): Location => ({ kind: 'file', source })),
      having((each) => endsWith(each.toLowerCase(), name.toLowerCase())),
      addressesOf(key, sites).map((source): Location => ({ kind: 'url', source })),
    ];
    return surestFirst.find((found) => found.length > 0) ?? [];
  }

  const matches = new Map<Location, PageExamples>();
  const taken = new Map<string, PageExamples>();
  for (const entry of entries) {
    const skip = (why: string, option?: string) => warn(`${path}, line ${entry.line}: "${entry.key}" ${why}`, option);
    const found = candidates(entry.key);
    if (found.length === 0) {
      const advice = isWeb(entry.key)
        ? 'For saved pages, say where they came from.'
        : "Give a page's path, file name or URL.";
      skip(
        `is none of the pages given${isWeb(entry.key) ? '' : ', and no file'}. ${advice}`,
        isWeb(entry.key) ? 'url' : undefined,
      );
    } else if (found.length > 1) {
      const some = found.slice(0, NAMED_CANDIDATES).map(({ source }) => source);
      skip(`could be ${found.length} pages, such as ${some.join(' and ')}. Give more of its path.`);
    } else {
      const [page] = found;
      const identity = (page.kind === 'file' && realFile(page.source)) || page.source;
      const earlier = taken.get(identity);
      if (earlier) skip(`is the same page as "${earlier.key}" on line ${earlier.line}. Put their examples together.`);
      else matches.set(page, entry);
      taken.set(identity, earlier ?? entry);
    }
  }
  return matches;
}

/** An examples file never leads to a site that the command line does not name. */
function addressesOf(key: string, sites: readonly string[]): string[] {
  if (!isWeb(key) && !key.startsWith('/')) return [];
  const site = sites.find((each) => URL.canParse(key, each) && new URL(key, each).origin === new URL(each).origin);
  return site ? [new URL(key, site).href] : [];
}

/** As `matchKeys`, but it fails if no key means a page. */
export function matchSomeKeys(
  file: ExamplesFile,
  pages: readonly Location[],
  sites: readonly string[],
): { matches: Map<Location, PageExamples>; faults: { message: string; option?: string }[] } {
  const faults: { message: string; option?: string }[] = [];
  const matches = matchKeys(file, pages, sites, (message, option) => faults.push({ message, option }));
  if (matches.size > 0 || file.selectors) return { matches, faults };
  const { message, option } = faults[0] ?? {};
  throw new PipelineError('invalid-examples', faults.length === 1 ? message : `The examples name no page. ${message}`, {
    option,
  });
}
