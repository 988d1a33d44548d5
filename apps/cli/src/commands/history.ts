import { pruneHistory, rowHistory } from '@ternary/pipeline';
import { durationOf } from '@ternary/pipeline/internal';
import { CliError } from '../failure.js';
import type { DbFlags } from '../flags.js';
import { placeCalled, withStore } from '../input/database.js';
import { drawHistory } from '../output/history.js';
import { isText, printLines } from '../output/print.js';
import { count, localTime, tell, widthOf } from '../terminal/messages.js';
import { safeJson } from '../terminal/safe-text.js';

interface HistoryFlags extends DbFlags {
  site?: string;
  prune?: string;
  format?: 'text' | 'jsonl';
}

export async function runHistory(row: string | undefined, flags: HistoryFlags): Promise<void> {
  if (Boolean(row) === (flags.prune !== undefined))
    throw new CliError('usage', 'Give either a row to show, or --prune with an age. Pruning is of whole sites.');
  await withStore(flags.db, false, async (store) => {
    const site = flags.site === undefined ? undefined : await placeCalled(store, flags.site);
    if (row) {
      const history = await rowHistory(store, row, { site });
      if (isText(flags)) return printLines(drawHistory(history, widthOf(process.stdout)));
      return printLines(history.versions.map((version) => safeJson({ row: history.id, ...version })));
    }
    const before = new Date(Date.now() - durationOf(flags.prune ?? '', 'olderThan'));
    const { runs, versions } = await pruneHistory(store, before, { site });
    tell(
      `Forgot ${count(runs, 'run')} and ${count(versions, 'version')} from before ${localTime(before.toISOString())}.`,
    );
  });
}
