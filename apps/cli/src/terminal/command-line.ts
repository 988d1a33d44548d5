import { basename, delimiter, dirname, isAbsolute, relative } from 'node:path';
import { type DbFlags, DEFAULT_DB } from '../flags.js';
import { withoutCredentials } from '../input/credentials.js';

/** A command that runs Ternary with these arguments when pasted, however the user started it. */
export function commandLine(args: readonly string[]): string {
  return [...launcher(), ...args.map(withoutCredentials)].map(quote).join(' ');
}

/** The flag that another command needs to find the same database. */
export function dbArguments({ db }: DbFlags): string[] {
  return db === (process.env.TERNARY_DB ?? DEFAULT_DB) ? [] : ['--db', db];
}

function launcher(): string[] {
  const { npm_lifecycle_event: script, npm_package_name: project, npm_package_json: manifest } = process.env;
  if (script === 'start' && project === 'ternary-monorepo' && manifest) {
    const root = dirname(manifest);
    return root === process.cwd() ? ['npm', 'start', '--'] : ['npm', '--prefix', nearby(root), 'start', '--'];
  }
  const entry = process.argv[1];
  // npm and npx put a `.bin` folder on the path for their child alone; the user's shell does not have it.
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => basename(folder) !== '.bin');
  const isOnPath = basename(entry) === 'ternary' && folders.includes(dirname(entry));
  return isOnPath ? ['ternary'] : ['node', nearby(entry)];
}

/** The shorter of a path and its relative form. */
function nearby(path: string): string {
  const short = relative(process.cwd(), path);
  return isAbsolute(short) || short.length >= path.length ? path : short;
}

function quote(word: string): string {
  if (/^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
