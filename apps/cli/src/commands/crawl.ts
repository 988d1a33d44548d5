import { collect, type ReadOptions } from '@ternary/pipeline';
import type { DbFlags } from '../flags.js';
import { withStore } from '../input/database.js';
import { openSite, type SiteFlags } from '../input/site.js';
import { drawMisses } from '../output/account.js';
import { commandLine, dbArguments } from '../terminal/command-line.js';
import { interruptibly } from '../terminal/interrupt.js';
import { count, localTime, showProgress, tell, widthOf } from '../terminal/messages.js';

export interface RunFlags extends SiteFlags, DbFlags {
  restart?: boolean;
}

export function readOptionsOf({ restart }: RunFlags, signal: AbortSignal): ReadOptions {
  return {
    restart,
    signal,
    onProgress: showProgress,
    onStart({ run, isResumed, pages }) {
      if (!isResumed || pages === 0 || run.stage === 'finished') return;
      tell(
        `Going on with the run of ${localTime(run.startedAt)}, which has ${count(pages, 'page')}. --restart starts a new one.`,
      );
    },
  };
}

export function runCrawl(args: readonly string[], flags: RunFlags): Promise<void> {
  return interruptibly(async (signal) => {
    const site = await openSite(args, flags);
    const { pagesRead, misses } = await withStore(flags.db, true, (store) =>
      collect(store, site.source, readOptionsOf(flags, signal)),
    ).finally(site.close);
    const account = drawMisses(misses, ['unreadable', 'skipped', 'failed'], widthOf(process.stderr));
    tell([`Stored ${count(pagesRead, 'page')} in ${flags.db}.`, ...account].join('\n'));
    const named = [...args, ...(flags.urls ? ['--urls', flags.urls] : [])];
    tell(`\nNext, make tables of them:\n  ${commandLine(['scrape', ...named, '--offline', ...dbArguments(flags)])}`);
  });
}
