import { runWatches, testWatch } from '@ternary/pipeline';
import { CliError } from '../../failure.js';
import type { DbFlags } from '../../flags.js';
import { withStore } from '../../input/database.js';
import { isText, printLines } from '../../output/print.js';
import { drawMessage } from '../../output/watches.js';
import { interruptibly } from '../../terminal/interrupt.js';
import { count, tell, tellWarnings } from '../../terminal/messages.js';
import { safeJson } from '../../terminal/safe-text.js';
import { watchEnvironment } from './environment.js';
import type { ShowFlags } from './show.js';

export function runDue(name: string | undefined, flags: ShowFlags): Promise<void> {
  // cron mails whatever a command prints, so no news is silence there.
  const isAttended = name !== undefined || process.stderr.isTTY;
  return interruptibly(async (signal) => {
    const runs = await withStore(flags.db, false, (store) =>
      runWatches(store, { ...watchEnvironment(), watch: name, signal }),
    );
    if (runs.length === 0 && name !== undefined)
      throw new CliError('failed', `Another process is running ${name}. Wait for it.`);
    if (runs.length === 0 && isAttended) tell('No watch is due. Name one to run it now.');
    for (const { watch, message } of runs) {
      if (message) await printLines(isText(flags) ? drawMessage(message) : [safeJson(message)]);
      else if (isAttended) tell(`${watch.name}: nothing new.`);
      tellWarnings(
        watch.to.flatMap(({ target, waiting, failure }) =>
          failure === null
            ? []
            : `${watch.name} keeps ${count(waiting, 'message')} for ${target}, to try again. ${failure}`,
        ),
      );
    }
  });
}

export async function runTest(name: string, { db }: DbFlags): Promise<void> {
  const results = await withStore(db, false, (store) => testWatch(store, name, watchEnvironment()));
  for (const { target, failure } of results) tell(`${target}: ${failure ?? 'The test has arrived.'}`);
  if (results.length === 0) tell('It has no targets: its messages are in its log and its feed.');
  const failed = results.filter(({ failure }) => failure !== null).length;
  if (failed > 0) throw new CliError('failed', `The test did not reach ${count(failed, 'target')}.`);
}
