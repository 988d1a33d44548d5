import { createInterface } from 'node:readline/promises';
import { removeIdleSite } from '@ternary/pipeline/internal';
import type { DbFlags } from '../flags.js';
import { siteCalled, withStore } from '../input/database.js';
import { tell } from '../terminal/messages.js';
import { safeLine } from '../terminal/safe-text.js';

async function isConfirmed(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${safeLine(question)} [y/N] `).catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

export function runRemove(argument: string, { db, yes }: DbFlags & { yes?: boolean }): Promise<void> {
  return withStore(db, false, async (store) => {
    const site = await siteCalled(store, argument);
    const question = `Remove ${site.address} for good, with its pages, tables and history?`;
    if (!yes && process.stdin.isTTY && !(await isConfirmed(question))) return tell('Nothing was removed.');
    await removeIdleSite(store, site);
    tell(`Removed ${site.address} from ${store.name}.`);
  });
}
