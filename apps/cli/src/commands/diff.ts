import { diff } from '@ternary/pipeline';
import type { DbFlags } from '../flags.js';
import { withSnapshot } from '../input/database.js';
import { drawChange } from '../output/changes.js';
import { tellOfKeptRecords } from '../output/kept-records.js';
import { print } from '../output/print.js';
import { tell, tellWarnings, widthOf } from '../terminal/messages.js';
import { safeJson } from '../terminal/safe-text.js';

interface DiffFlags extends DbFlags {
  format?: 'text' | 'jsonl';
  from?: number;
  to?: number;
  table?: string;
}

export function runDiff(argument: string | undefined, flags: DiffFlags): Promise<void> {
  const format = flags.format ?? (process.stdout.isTTY ? 'text' : 'jsonl');
  return withSnapshot(argument, flags, async (site) => {
    const { from, to, changes } = await diff(site, flags);
    const counts = { added: 0, removed: 0, changed: 0 };
    let hasDoubt = false;
    for await (const change of changes()) {
      counts[change.change]++;
      hasDoubt ||= change.inDoubt;
      await print(
        `${format === 'jsonl' ? safeJson(change) : drawChange(change, widthOf(process.stdout)).join('\n')}\n`,
      );
    }
    const tally = Object.entries(counts).map(([kind, records]) => `${records.toLocaleString('en')} ${kind}`);
    tell(`From run ${from} to run ${to}: ${tally.join(', ')}.`);
    await tellOfKeptRecords(site, to);
    const [latest] = await site.runs();
    if (latest.failure && latest.number > to)
      tellWarnings([`Run ${latest.number} failed, so these are the changes from before it. ${latest.failure.message}`]);
    if (hasDoubt && format === 'text')
      tell('? marks a page that drifted: the change may be in its design, not in its data.');
  });
}
