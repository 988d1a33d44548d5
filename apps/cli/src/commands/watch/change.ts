import { pauseWatch, removeWatch } from '@ternary/pipeline';
import type { DbFlags } from '../../flags.js';
import { withStore } from '../../input/database.js';
import { count, tell } from '../../terminal/messages.js';

export async function runPause(name: string, isPaused: boolean, { db }: DbFlags): Promise<void> {
  const watch = await withStore(db, false, (store) => pauseWatch(store, name, isPaused));
  tell(`${watch.name} ${isPaused ? 'is paused' : 'goes on'}.`);
}

export async function runRemove(name: string, { db }: DbFlags): Promise<void> {
  const watch = await withStore(db, false, (store) => removeWatch(store, name));
  const waiting = Math.max(0, ...watch.to.map((target) => target.waiting));
  tell(`Removed ${watch.name}${waiting > 0 ? `, with ${count(waiting, 'message')} that had not arrived` : ''}.`);
}
