import { readFile } from 'node:fs/promises';
import { addWatch, type NewWatch } from '@ternary/pipeline';
import { newSecret } from '@ternary/pipeline/internal';
import { decode } from '@ternary/tokenizer';
import type { DbFlags } from '../../flags.js';
import { placeCalled, withStore } from '../../input/database.js';
import { readLines } from '../../input/lines.js';
import { printLines } from '../../output/print.js';
import { drawWatch } from '../../output/watches.js';
import { commandLine, dbArguments } from '../../terminal/command-line.js';
import { tell, tellWarnings } from '../../terminal/messages.js';
import { watchEnvironment } from './environment.js';

interface AddFlags extends DbFlags, Omit<NewWatch, 'name' | 'sites' | 'secret'> {
  secretFile?: string;
}

/** A webhook's address is a secret, which a file keeps out of the shell's history. */
async function targetsOf(given: readonly string[]): Promise<string[]> {
  const targets: string[] = [];
  for (const each of given)
    targets.push(...(each.startsWith('@') ? await readLines(each.slice(1), 'targets') : [each]));
  return targets;
}

export async function runAdd(name: string, names: readonly string[], flags: AddFlags): Promise<void> {
  const { db, secretFile, to: given = [], ...settings } = flags;
  const own = secretFile
    ? decode(await readFile(secretFile)).text.trim()
    : process.env.TERNARY_WEBHOOK_SECRET || undefined;
  const [secret, to] = [own ?? newSecret(), await targetsOf(given)];
  const watch = await withStore(db, false, async (store) => {
    const sites = await Promise.all(names.map((each) => placeCalled(store, each)));
    return addWatch(store, { ...settings, name, sites, to, secret }, watchEnvironment());
  });
  tell(drawWatch(watch).join('\n'));
  const kinds = watch.to.map(({ target }) => /^\w+(?=:)/.exec(target)?.[0] ?? 'email');
  if (kinds.includes('email') && !process.env.TERNARY_SMTP)
    tellWarnings(['E-mail needs TERNARY_SMTP where the watch runs, as in smtp://USER:PASSWORD@HOST:587.']);
  if (own === undefined && kinds.includes('webhook')) {
    tell('Its webhooks are signed with this secret, which is not shown again:');
    await printLines([secret]);
  }
  const isOnWeb = watch.sites.every(({ address }) => /^https?:/.test(address ?? ''));
  const how = isOnWeb
    ? 'It runs while serve or worker does. Or have cron call'
    : 'Only the command line reads saved pages, so have cron call';
  tell(`${how}:\n  ${commandLine(['watch', 'run', ...dbArguments(flags)])}`);
}
