// Patterns such as `pages/*.html`. A site keeps one as it was given, so each scrape reads what matches then.
import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { globSync } from 'tinyglobby';

const isPattern = (path: string) => /[*?[{]/.test(path) && !path.includes('://') && !existsSync(path);

function matchesOf(pattern: string): string[] {
  // The folders that lead to it are no part of it, whatever is in their names.
  let folder = dirname(pattern);
  while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
  // Brackets as in `Kettle (1).html` are part of a name, as in a shell.
  const rest = relative(folder, pattern).replaceAll(sep, '/').replace(/[()]/g, '\\$&');
  const paths = globSync(rest, { cwd: folder, onlyFiles: false, expandDirectories: false });
  const matches = new Set(paths.map((path) => join(folder, path, '.')));
  // A folder that matches is read with all that is in it.
  const isInMatch = (path: string): boolean =>
    dirname(path) !== path && (matches.has(dirname(path)) || isInMatch(dirname(path)));
  return [...matches].filter((path) => !isInMatch(path)).sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** As a shell does, it leaves a pattern that matches nothing as it is. */
export function expandPatterns(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const matches = isPattern(path) ? matchesOf(path) : [];
    return matches.length > 0 ? matches : path;
  });
}
