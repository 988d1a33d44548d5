// The entry of each process that `Workers` starts.
import { setPriority } from 'node:os';
import { refusalFor } from './refusal.js';
import { Context } from './tasks/context.js';
import { TASKS } from './tasks/index.js';
import { type Answer, type Lane, type Order, SETTINGS_VARIABLE, type WorkerSettings } from './work/protocol.js';

/** So that a search gets a core before a scrape does. */
const NICENESS: Readonly<Record<Lane, number>> = { read: 0, work: 5, job: 15 };

const settings: WorkerSettings = JSON.parse(process.env[SETTINGS_VARIABLE] ?? '');
const context = new Context(settings, (progress) => process.send?.({ progress }, () => {}));

try {
  setPriority(NICENESS[settings.lane]);
} catch {
  // The server itself has a lower priority than that.
}
// Ctrl-C reaches every process of the terminal, and the server decides when this one stops.
process.on('SIGINT', () => {});
// A server that was killed takes its jobs up again when it starts, and must find them free.
process.on('disconnect', () => process.exit());

export default async function perform({ name, input }: Order): Promise<Answer> {
  try {
    const task = TASKS[name] as (input: unknown, context: Context) => unknown;
    return { value: (await task(input, context)) ?? null };
  } catch (error) {
    const { status, code, message, cause } = refusalFor(error);
    return { refusal: { status, code, message, stack: (cause as Error | undefined)?.stack } };
  }
}
