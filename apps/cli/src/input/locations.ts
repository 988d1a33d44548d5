import { existsSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { PageLocation } from '@ternary/pipeline/internal';
import { pagesIn } from '@ternary/pipeline/internal';
import type { Examples, Page } from '@ternary/wrapper';
import { CliError } from '../failure.js';
import { withoutCredentials } from './credentials.js';

export interface Location extends PageLocation {
  /** A URL as it was typed, if it had a `user:password@`. It is for the fetcher alone; `source` has none. */
  withPassword?: string;
  examplesFor?(page: Page): Examples;
}

/** Endings that make `name.ending` a mistyped file rather than a host. */
const FILE_ENDING = /\.(html?|xhtml|shtml|xml|php|aspx?|jsp|jsonl?|ya?ml|[ct]sv|txt|md|pdf|zip|gz|png|jpe?g|bin|dat)$/i;
const LOCAL_HOST = /^(localhost|\d+(\.\d+){3}|\[[\da-f:]+\])(:\d+)?$/i;
const NAMED_HOST = /^([\p{L}\d-]+\.)+\p{L}{2,}(:\d+)?$/u;

/** The path that a PAGE argument is, unless it is on the web or standard input. */
export function localPath(argument: string): string | undefined {
  if (argument === '-' || /^https?:\/\//i.test(argument)) return undefined;
  return /^file:\/\//i.test(argument) ? pathOfFileUrl(argument) : argument;
}

/** What one PAGE argument stands for: a folder is all the pages in it, perhaps none. */
function locate(argument: string): Location[] {
  const path = localPath(argument);
  if (argument === '-') return [{ kind: 'stdin', source: argument }];
  if (path === undefined) {
    const source = withoutCredentials(argument);
    return [{ kind: 'url', source, ...(source !== argument && { withPassword: argument }) }];
  }
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  return (isFolder ? pagesIn(path) : [path]).map((source) => ({ kind: 'file', source }));
}

/** Every page that the arguments stand for, in the order given, and a warning for each empty folder. */
export function locateAll(args: readonly string[]): { locations: Location[]; warnings: string[] } {
  if (args.indexOf('-') !== args.lastIndexOf('-')) {
    throw new CliError('usage', 'Standard input holds one page, so - can be given only once.');
  }
  const found = args.map(locate);
  const warnings = args
    .filter((_, index) => found[index].length === 0)
    .map((folder) => `There are no pages in ${folder}. Ternary looks for HTML and XML files, also in subfolders.`);
  if (args.length > 0 && warnings.length === args.length) throw new CliError('failed', warnings[0]);
  return { locations: found.flat(), warnings };
}

/** Says that a path does not exist, and what it may have been meant as. */
export function missingMessage(path: string): string {
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(path)) return `Cannot fetch ${path}: only http:// and https:// addresses work.`;
  if (path.includes('*')) return `No file or folder matches ${path}.`;
  const missing = `There is no file or folder ${path}.`;
  const [host] = path.split(/[/?#]/);
  const isHost = LOCAL_HOST.test(host) || (NAMED_HOST.test(host) && !FILE_ENDING.test(host));
  if (!isHost || existsSync(host)) return missing;
  return `${missing} For a web address, write ${LOCAL_HOST.test(host) ? 'http' : 'https'}://${path}`;
}

function pathOfFileUrl(url: string): string {
  try {
    return fileURLToPath(url);
  } catch {
    throw new CliError('usage', `${url} is not the address of a file on this machine. Give its path instead.`);
  }
}
