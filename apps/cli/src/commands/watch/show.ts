import { feedOf, listWatches, messagesOf } from '@ternary/pipeline';
import type { DbFlags } from '../../flags.js';
import { withStore } from '../../input/database.js';
import { isText, print, printLines } from '../../output/print.js';
import { drawMessage, drawWatch } from '../../output/watches.js';
import { tell } from '../../terminal/messages.js';
import { safeJson } from '../../terminal/safe-text.js';

export interface ShowFlags extends DbFlags {
  format?: 'text' | 'jsonl';
}

export async function runList(flags: ShowFlags): Promise<void> {
  const watches = await withStore(flags.db, false, listWatches);
  await printLines(watches.flatMap((watch) => (isText(flags) ? drawWatch(watch) : safeJson(watch))));
  if (watches.length === 0) tell('There are no watches. watch add makes one.');
}

export async function runLog(name: string, flags: ShowFlags & { limit: number }): Promise<void> {
  const messages = await withStore(flags.db, false, (store) => messagesOf(store, name, flags.limit));
  await printLines(messages.flatMap((message) => (isText(flags) ? drawMessage(message) : safeJson(message))));
  if (messages.length === 0) tell('It has had nothing to tell yet.');
}

export async function runFeed(name: string, { db }: DbFlags): Promise<void> {
  await print(await withStore(db, false, (store) => feedOf(store, name)));
}
