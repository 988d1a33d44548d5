// Patterns such as `pages/*.html`, which Windows shells pass on as they were typed.
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, sep } from 'node:path';
import type { Command } from 'commander';

const isPattern = (argument: string) => /[*?[{]/.test(argument) && !argument.includes('://') && !existsSync(argument);

async function matchesOf(pattern: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  // Brackets as in `Kettle (1).html` are part of a name, as in a shell.
  const paths = await glob(pattern.replaceAll(sep, '/').replace(/[()]/g, '\\$&'), {
    absolute: isAbsolute(pattern),
    onlyFiles: false,
    expandDirectories: false,
  });
  const matches = new Set(paths.map((path) => join(path, '.')));
  // A folder that matches is read with all that is in it.
  const isInMatch = (path: string): boolean =>
    dirname(path) !== path && (matches.has(dirname(path)) || isInMatch(dirname(path)));
  return [...matches].filter((path) => !isInMatch(path)).sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** As a shell does, it leaves a pattern that matches nothing as it is. */
export async function expandPatterns(args: readonly string[]): Promise<string[]> {
  const matches = await Promise.all(args.map((argument) => (isPattern(argument) ? matchesOf(argument) : [])));
  return args.flatMap((argument, nth) => (matches[nth].length > 0 ? matches[nth] : argument));
}

/** A hook for every command whose last argument is any number of pages, files or folders. */
export async function expandFileArguments(_: Command, { registeredArguments, processedArgs }: Command): Promise<void> {
  for (const [nth, argument] of registeredArguments.entries()) {
    if (argument.variadic && /page|file|folder/.test(argument.name()))
      processedArgs[nth] = await expandPatterns(processedArgs[nth]);
  }
}
