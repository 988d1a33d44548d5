import { type Account, collect, type ReadOptions } from '@ternary/pipeline';
import type { DbFlags } from '../flags.js';
import { withoutCredentials } from '../input/credentials.js';
import { withStore } from '../input/database.js';
import { hintAtShell } from '../input/shell-hint.js';
import { type OpenSite, openSite, type SiteFlags } from '../input/site.js';
import { drawMisses } from '../output/account.js';
import { commandLine, dbArguments } from '../terminal/command-line.js';
import { interruptibly } from '../terminal/interrupt.js';
import { count, localTime, showProgress, tell, tellWarnings, widthOf } from '../terminal/messages.js';

export interface RunFlags extends SiteFlags, DbFlags {
  restart?: boolean;
  distributed?: boolean;
}

/** What to say at Ctrl-C, if not the usual. */
export function farewellFor(flags: RunFlags): string | undefined {
  if (!flags.distributed) return undefined;
  const cancel = commandLine(['cancel', ...dbArguments(flags)]);
  return `Stopped following. The workers go on, and the same command follows them again. To stop them:\n  ${cancel}`;
}

export function readOptionsOf({ restart }: RunFlags, signal: AbortSignal): ReadOptions {
  return {
    restart,
    signal,
    onProgress: showProgress,
    onBusy(waitMs) {
      tell(`Another process is at work on this site in the same database. Waiting up to ${waitMs / 1000} s for it.`);
    },
    onStart({ run, isResumed, pages, displaced }) {
      if (displaced) {
        const cause = `The unfinished run of ${localTime(displaced.startedAt)} chose its pages with other flags`;
        tellWarnings([`${cause}, so a new one starts.`]);
      }
      if (!isResumed || pages === 0 || run.stage === 'finished') return;
      tell(
        `Going on with the run of ${localTime(run.startedAt)}, which has ${count(pages, 'page')}. --restart starts a new one.`,
      );
    },
  };
}

async function read(site: OpenSite, flags: RunFlags, options: ReadOptions): Promise<Account> {
  if (flags.distributed) return (await import('./distribute.js')).crawlOnWorkers(site, flags, options);
  return withStore(flags.db, true, async (store) => {
    const account = await collect(store, site.source, options);
    const { value: first } = await (await store.site(site.source.address)).pages().next();
    if (first) hintAtShell(first, flags);
    return account;
  });
}

export function runCrawl(args: readonly string[], flags: RunFlags): Promise<void> {
  return interruptibly(async (signal) => {
    const site = await openSite(args, flags);
    const { pagesRead, misses } = await read(site, flags, readOptionsOf(flags, signal)).finally(site.close);
    const account = drawMisses(misses, ['unreadable', 'skipped', 'failed'], widthOf(process.stderr));
    tell([`Stored ${count(pagesRead, 'page')} in ${withoutCredentials(flags.db)}.`, ...account].join('\n'));
    const named = [
      ...args,
      ...(flags.urls ? ['--urls', flags.urls] : []),
      ...(flags.terms ? ['--terms', flags.terms] : []),
      ...(flags.term ?? []).flatMap((term) => ['--term', term]),
    ];
    tell(
      `\nNext, make tables of them:\n  ${commandLine(['scrape', ...named, '--offline', ...dbArguments(flags), ...(flags.distributed ? ['--distributed'] : [])])}`,
    );
  }, farewellFor(flags));
}
