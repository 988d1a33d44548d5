import type { Command } from 'commander';
import { withoutCredentials } from '../input/credentials.js';
import { hintAtShell } from '../input/shell-hint.js';
import { drawMisses } from '../output/account.js';
import { commandLine, dbArguments } from '../terminal/command-line.js';
import { count, tell, widthOf } from '../terminal/messages.js';
import { type RunFlags, runSite } from './run-site.js';

export function runCrawl(args: readonly string[], flags: RunFlags, command: Command): Promise<void> {
  return runSite(args, command, {
    once: { crawlOnly: true },
    warnings: [],
    async deliver({ pagesRead, misses }, site, { spec }) {
      const { value: first } = await site.pages().next();
      if (first) hintAtShell(first, { ...flags, render: spec.render });
      const account = drawMisses(misses, ['unreadable', 'skipped', 'failed'], widthOf(process.stderr));
      tell([`Stored ${count(pagesRead, 'page')} in ${withoutCredentials(flags.db)}.`, ...account].join('\n'));
      const named = flags.urls || spec.terms ? [String(site.id)] : args;
      const where = [...dbArguments(flags), ...(flags.distributed ? ['--distributed'] : [])];
      tell(`\nNext, make tables of them:\n  ${commandLine(['scrape', ...named, '--offline', ...where])}`);
      return undefined;
    },
  });
}
