// Where saved pages came from, so that their links can be made absolute.
import { statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { CliError } from '../failure.js';
import { type Location, localPath } from './locations.js';

const PAGE_ADDRESS = /\.(html?|xhtml|shtml|xml|php|aspx?|jsp)$/i;

function commonFolder(folders: readonly string[]): string {
  return folders.reduce((common, folder) => {
    let up = common;
    while (relative(up, folder).split(sep)[0] === '..') up = dirname(up);
    return up;
  });
}

/**
 * Gives a saved page its address. `baseUrl` is that of the deepest folder that holds all of `args`; or of the page
 * itself, when `args` is one page and the address does not end in a slash.
 */
export function addresser(args: readonly string[], baseUrl: string | undefined): (location: Location) => Location {
  if (baseUrl === undefined) return (location) => location;
  const paths = args.flatMap((argument) => localPath(argument) ?? []).map((path) => resolve(path));
  if (paths.length === 0 && args.length > 0 && !args.includes('-')) {
    throw new CliError('usage', '--base-url is for saved pages. A page on the web has its own address.');
  }
  const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const root = paths.length > 0 ? commonFolder(paths.map((path) => (isFolder(path) ? path : dirname(path)))) : '.';
  const base = new URL(baseUrl);
  const isOnePage = paths.length === 1 && !isFolder(paths[0]) && (base.search !== '' || !base.pathname.endsWith('/'));
  if (!isOnePage && !PAGE_ADDRESS.test(base.pathname)) base.pathname = base.pathname.replace(/\/?$/, '/');

  return (location) => {
    const { kind, source } = location;
    if (kind === 'url') return location;
    if (kind === 'stdin' || (isOnePage && resolve(source) === paths[0])) return { ...location, url: baseUrl };
    // A `?` stays, because mirrors keep the query in the file's name.
    const steps = relative(root, source)
      .split(sep)
      .map((name) => name.replace(/[%#\\]/g, encodeURIComponent));
    return { ...location, url: new URL(`./${steps.join('/')}`, base).href };
  };
}
