import { basename, dirname, isAbsolute, relative } from 'node:path';

/** A command that runs Ternary with these arguments when pasted, however the user started it. */
export function commandLine(args: readonly string[]): string {
  return [...launcher(), ...args].map(quote).join(' ');
}

function launcher(): string[] {
  const { npm_lifecycle_event: script, npm_package_name: project, npm_package_json: manifest } = process.env;
  if (script === 'start' && project === 'ternary-monorepo' && manifest) {
    const root = dirname(manifest);
    return root === process.cwd() ? ['npm', 'start', '--'] : ['npm', '--prefix', nearby(root), 'start', '--'];
  }
  if (script === 'npx') return ['npx', '@ternary/cli'];
  const entry = process.argv[1];
  const isOnPath = basename(entry) === 'ternary' && process.env.PATH?.includes(dirname(entry));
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
