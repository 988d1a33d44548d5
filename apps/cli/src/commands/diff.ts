import { diff } from '@ternary/pipeline';
import { checkFields } from '@ternary/pipeline/internal';
import type { Site } from '@ternary/store';
import { EXIT } from '../failure.js';
import type { DbFlags } from '../flags.js';
import { sitesIn, withSnapshot, withStore } from '../input/database.js';
import { drawChange } from '../output/changes.js';
import { tellOfKeptRecords } from '../output/kept-records.js';
import { isText, printLines } from '../output/print.js';
import { tell, tellWarnings, widthOf } from '../terminal/messages.js';
import { safeJson } from '../terminal/safe-text.js';

interface DiffFlags extends DbFlags {
  format?: 'text' | 'jsonl';
  from?: number;
  to?: number;
  table?: string;
  fields?: string[];
  when?: string[];
  typed?: boolean;
  exitCode?: boolean;
}

async function printDiff(site: Site, flags: DiffFlags, isOneOfSeveral = false): Promise<void> {
  const { from, to, changes } = await diff(site, flags);
  const counts = { added: 0, removed: 0, changed: 0 };
  let hasDoubt = false;
  for await (const change of changes()) {
    counts[change.change]++;
    hasDoubt ||= change.inDoubt;
    if (flags.exitCode) process.exitCode = EXIT.drift;
    await printLines(
      isText(flags)
        ? drawChange(change, widthOf(process.stdout))
        : [safeJson(isOneOfSeveral ? { ...change, site: site.address } : change)],
    );
  }
  const tally = Object.entries(counts).map(([kind, records]) => `${records.toLocaleString('en')} ${kind}`);
  tell(`${isOneOfSeveral ? `${site.address}: ` : ''}From run ${from} to run ${to}: ${tally.join(', ')}.`);
  await tellOfKeptRecords(site, to);
  const [latest] = await site.runs();
  if (latest.failure && latest.number > to)
    tellWarnings([`Run ${latest.number} failed, so these are the changes from before it. ${latest.failure.message}`]);
  if (hasDoubt && isText(flags)) tell('? marks a page that drifted: the change may be in its design, not in its data.');
}

/** A site that lacks the table or an earlier run is passed over, unless all do. */
async function printAll(sites: readonly Site[], flags: DiffFlags): Promise<void> {
  await checkFields(sites, flags);
  const refusals: (Error & { code: string })[] = [];
  for (const site of sites) {
    await site
      .snapshot((snapshot) => printDiff(snapshot, flags, sites.length > 1))
      .catch((error) => {
        if (error.code !== 'no-runs' && error.code !== 'no-tables') throw error;
        refusals.push(error);
      });
  }
  if (refusals.length === sites.length) throw refusals[0];
  for (const { code, message } of refusals) if (code === 'no-runs') tell(message);
}

export function runDiff(argument: string | undefined, flags: DiffFlags): Promise<void> {
  // Each site numbers its own runs.
  if (argument === undefined && flags.from === undefined && flags.to === undefined)
    return withStore(flags.db, false, async (store) => printAll(await sitesIn(store), flags));
  return withSnapshot(argument, flags, async (site) => {
    await checkFields([site], flags);
    await printDiff(site, flags);
  });
}
