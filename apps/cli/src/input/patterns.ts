// Patterns such as `pages/*.html`, which Windows shells pass on as they were typed.
import type { Command } from 'commander';

/** A hook for every command whose last argument is any number of pages or files. A site keeps its pattern as it is. */
export async function expandFileArguments(_: Command, command: Command): Promise<void> {
  const { registeredArguments, processedArgs, parent } = command;
  for (const [nth, argument] of registeredArguments.entries()) {
    const args: string[] = processedArgs[nth];
    const isOfFiles = argument.variadic && /page|file|folder/.test(argument.name()) && !/site/.test(argument.name());
    if (!isOfFiles || !args.some((each) => /[*?[{]/.test(each))) continue;
    // There a page may be a string of tokens, with any signs in it.
    processedArgs[nth] = (await import('./matches.js')).matchesOf(args, parent?.name() === 'expr');
  }
}
