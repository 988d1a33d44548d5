import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { judgePair, matchTables } from '@ternary/pipeline';
import { matchFiles, type RowFile, readRowFile, SURE_MATCH, tableAsFile } from '@ternary/pipeline/internal';
import { spareMemory } from '../engine.js';
import { CliError } from '../failure.js';
import type { DbFlags, Format } from '../flags.js';
import { placeCalled, withStore } from '../input/database.js';
import { missingMessage } from '../input/locations.js';
import { refuseTerminal } from '../output/encoders.js';
import { printPairs, type ShownPair } from '../output/pairs.js';
import { defaultFormat } from '../output/print.js';
import { commandLine, dbArguments } from '../terminal/command-line.js';
import { count, tell } from '../terminal/messages.js';

interface MatchFlags extends DbFlags {
  format?: Format;
  same?: boolean;
  notSame?: boolean;
  forget?: boolean;
}

/** A file is decoded to one string, and V8's longest is just under 512 MiB. */
const MAX_FILE_BYTES = 500 * 2 ** 20;
const LARGE_FILE_BYTES = 2 ** 21;

/** Undefined if the argument is no file. A folder may be a scraped site. */
async function fileCalled(argument: string): Promise<RowFile | undefined> {
  const found = statSync(argument, { throwIfNoEntry: false });
  if (!found && /^[^:]*\.(csv|tsv|jsonl?|ndjson|xlsx)$/i.test(argument))
    throw new CliError('failed', missingMessage(argument));
  if (!found || found.isDirectory()) return undefined;
  if (found.size > MAX_FILE_BYTES) throw new CliError('failed', `${argument} is larger than 500 MB. Split it.`);
  if (found.size > LARGE_FILE_BYTES) spareMemory();
  return readRowFile(await readFile(argument), argument);
}

async function pairsOf(sides: readonly string[], files: (RowFile | undefined)[], db: string): Promise<ShownPair[]> {
  const [one, other] = files;
  if (one && other) return matchFiles(one, other);
  return withStore<ShownPair[]>(db, false, async (store) => {
    const [left, right] = [await placeCalled(store, sides[0]), await placeCalled(store, sides[1])];
    if (!one && !other) return matchTables(store, left, right);
    return matchFiles(one ?? (await tableAsFile(store, left)), other ?? (await tableAsFile(store, right)));
  });
}

async function judge(left: string, right: string, { db, same = false, forget }: MatchFlags): Promise<void> {
  if (![left, right].every((id) => /^\d{1,9}$/.test(id)))
    throw new CliError('usage', 'Give the ids of two stored rows, as a match of two sites shows them.');
  await withStore(db, false, (store) => judgePair(store, [Number(left), Number(right)], forget ? null : same));
  const verdict = forget ? 'are matched by their values again' : `are ${same ? '' : 'not '}the same, from now on`;
  tell(`Rows ${left} and ${right} ${verdict}.`);
}

export async function runMatch(left: string, right: string, flags: MatchFlags): Promise<void> {
  if (flags.same || flags.notSame || flags.forget) return judge(left, right, flags);
  refuseTerminal(flags.format);
  const files = [await fileCalled(left), await fileCalled(right)];
  const pairs = await pairsOf([left, right], files, flags.db);
  await printPairs(pairs, flags.format ?? defaultFormat());
  const unsure = pairs.filter(({ confidence }) => confidence < SURE_MATCH);
  tell(`${count(pairs.length, 'pair')}${unsure.length > 0 ? `, ${unsure.length.toLocaleString('en')} in doubt` : ''}.`);
  if (unsure.length === 0 || files.some(Boolean)) return;
  const line = commandLine(['match', `${unsure[0].left.id}`, `${unsure[0].right.id}`, ...dbArguments(flags), '--same']);
  tell(`Settle one with --same or --not-same:\n  ${line}`);
}
