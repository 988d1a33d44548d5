import type { Store } from '@ternary/store';
import { withStore } from '../input/database.js';
import { commandLine, dbArguments } from '../terminal/command-line.js';
import { count, showProgress, tell } from '../terminal/messages.js';

export function runCopy(from: string, to: string): Promise<void> {
  const open = (db: string, create: boolean, work: (store: Store) => Promise<void>) =>
    withStore(db, create, work, { isFlag: false });
  return open(from, false, (source) =>
    open(to, true, async (target) => {
      const rows = await source.copyTo(target, {
        onProgress: (done) => showProgress({ stage: 'copy', done, total: done }),
      });
      const sites = count((await target.sites()).length, 'site');
      tell(`Copied ${sites} and the search index to ${target.name}: ${count(rows, 'row')}.`);
      tell(`\nNext, see what it holds:\n  ${commandLine(['status', ...dbArguments({ db: to })])}`);
    }),
  );
}
