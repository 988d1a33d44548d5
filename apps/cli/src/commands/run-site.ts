// What `scrape` and `crawl` share: from their arguments to a run, in this process or on the workers.
import type { Scrape } from '@ternary/pipeline';
import {
  type OnceOptions,
  planByAddress,
  planByName,
  type RunOptions,
  runScrape,
  type ScrapePlan,
} from '@ternary/pipeline/internal';
import { type Site, type Store, StoreError } from '@ternary/store';
import type { Command } from 'commander';
import { CliError, EXIT } from '../failure.js';
import type { DbFlags } from '../flags.js';
import { siteCalled, withStore } from '../input/database.js';
import { localPath, missingMessage } from '../input/locations.js';
import { filesFor } from '../input/saved-site.js';
import { requestOf, type ScrapeRequest, type SiteFlags } from '../input/scrape-request.js';
import { commandLine, dbArguments } from '../terminal/command-line.js';
import { interruptibly } from '../terminal/interrupt.js';
import { about, count, localTime, showProgress, tell, tellWarnings } from '../terminal/messages.js';
import { worded } from '../terminal/option-flags.js';

export interface RunFlags extends SiteFlags, DbFlags {
  restart?: boolean;
  acceptAll?: boolean;
  distributed?: boolean;
  strict?: boolean;
}

export interface SiteWork extends Pick<RunOptions, 'pool' | 'isNameTaken'> {
  readonly once: OnceOptions;
  /** They are told before the results, or before the error that they may explain. */
  readonly warnings: string[];
  /** An error that it returns ends the command once the run is finished. */
  deliver(scraped: Scrape, site: Site, plan: ScrapePlan): Promise<CliError | undefined>;
}

/** A shorter pause passes for a slow page. */
const NOTICEABLE_WAIT_MS = 5000;

function listenersFor({ spec }: ScrapePlan, { strict }: RunFlags, warnings: string[]): RunOptions {
  let toldUntil = 0;
  return {
    onProgress: showProgress,
    onBusy(waitMs) {
      tell(`Another process is at work on this site in the same database. Waiting up to ${waitMs / 1000} s for it.`);
    },
    onStart({ run, isResumed, pages, displaced }) {
      if (displaced) {
        const cause = `The unfinished run of ${localTime(displaced.startedAt)} chose its pages with other flags`;
        tellWarnings([`${cause}, so a new one starts. It takes over the pages that still hold.`]);
      }
      if (!isResumed || pages === 0 || run.stage === 'finished') return;
      tell(
        `Going on with the run of ${localTime(run.startedAt)}, which has ${count(pages, 'page')}. --restart starts a new one.`,
      );
    },
    onWait({ ms, message }) {
      // Requests that were open together are refused together, and that is one pause.
      if (ms < NOTICEABLE_WAIT_MS || performance.now() < toldUntil) return;
      toldUntil = performance.now() + ms;
      tellWarnings([message]);
    },
    onWarning(warning) {
      const { code, source, field, message } = warning;
      if (strict && (field !== undefined || code === 'unused-examples')) process.exitCode = EXIT.drift;
      const advice = spec.urls ? 'Try --render, which runs them in Chromium.' : 'Scrape the site itself with --render.';
      if (code === 'bad-login') tellWarnings([message]);
      else
        warnings.push(code === 'empty-shell' && !spec.render ? `${message} ${advice}` : about(source, worded(warning)));
    },
  };
}

function noSuchSite(name: string): CliError {
  return new CliError('failed', missingMessage(localPath(name) ?? name));
}

async function planOf(store: Store, { address, name, spec }: ScrapeRequest, once: OnceOptions): Promise<ScrapePlan> {
  if (name === undefined) return planByAddress(store, spec, once, address);
  const site = await siteCalled(store, name).catch((error) => {
    throw error.code === 'not-found' ? noSuchSite(name) : error;
  });
  tell(`Site ${site.id}: ${site.address}`);
  if ((await site.spec()) === null)
    tellWarnings([
      'The site has no stored options. If it was scraped with any, such as --exclude, give them once more.',
    ]);
  return planByName(site, spec, once);
}

export async function runSite(args: readonly string[], command: Command, work: SiteWork): Promise<void> {
  const flags = command.opts<RunFlags>();
  const cancel = commandLine(['cancel', ...dbArguments(flags)]);
  const farewell = `Stopped following. The workers go on, and the same command follows them again. To stop them:\n  ${cancel}`;
  const { warnings, pool, isNameTaken } = work;
  const request = await requestOf(args, command);
  const workers = flags.distributed ? await import('./distribute.js') : undefined;
  workers?.checkShared(flags.db);

  async function run(store: Store, signal: AbortSignal): Promise<CliError | undefined> {
    const plan = await planOf(store, request, { ...work.once, restart: flags.restart, acceptAll: flags.acceptAll });
    const options = { ...listenersFor(plan, flags, warnings), signal, pool, isNameTaken };
    const deliver = (scraped: Scrape, site: Site) => {
      tellWarnings(warnings.splice(0));
      return work.deliver(scraped, site, plan);
    };
    if (workers) return workers.runOnWorkers(store, plan, flags, options, deliver);
    const files = filesFor(plan.spec, request.name === undefined ? args : undefined, flags, options.onWarning);
    return runScrape(store, plan, { ...request.environment, files }, options, deliver);
  }

  // Pages that come through a pipe have no address, so nothing could ever find them again.
  const db = args.includes('-') ? ':memory:' : flags.db;
  await interruptibly(async (signal) => {
    try {
      const failure = await withStore(db, request.name === undefined, (store) => run(store, signal));
      if (failure) throw failure;
    } catch (error) {
      const { code, cause } = error as StoreError;
      if (request.name !== undefined && cause instanceof StoreError && cause.code === 'no-database')
        throw noSuchSite(request.name);
      throw flags.strict && (code as string) === 'junk' ? new CliError('drift', worded(error as Error)) : error;
    } finally {
      tellWarnings(warnings);
    }
  }, workers && farewell);
}
