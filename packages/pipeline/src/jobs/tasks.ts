// What passes between a process that hands out work and those that do it.
import { setPriority } from 'node:os';
import { Context, type Report, type Settings } from '../operations/context.js';
import { type Failure, failureOf } from '../operations/errors.js';
import { OPERATIONS } from '../operations/index.js';
import type { Environment } from '../spec/environment.js';
import { STEPS } from './steps.js';

type Tasks = typeof OPERATIONS & typeof STEPS;

export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]['run']>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]['run']>>;
export type Answer = { readonly value?: unknown; readonly failure?: Failure };

/**
 * `read` is for what takes milliseconds, so that it never waits behind `work`, nor that behind a `job`. `leases` adds,
 * renews and ends jobs, one thing at a time: a lease that waited behind a slow request would be lost.
 */
export type Lane = 'leases' | 'read' | 'work' | 'job';

export const SETTINGS_VARIABLE = 'TERNARY_WORKER';

/** So that a search gets a core before a scrape does. At 10, a scrape still gets a tenth of a core that others want. */
const NICENESS: Readonly<Record<Lane, number>> = { leases: 0, read: 0, work: 5, job: 10 };
/** Often enough to look alive, seldom enough to cost nothing. */
const REPORT_MS = 100;

export function runTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  context: Context,
): Promise<TaskOutput<Name>> {
  const task = { ...OPERATIONS, ...STEPS }[name] as { run(input: unknown, context: Context): unknown };
  return task.run(input, context) as Promise<TaskOutput<Name>>;
}

function reporter(): (news: Report) => void {
  let last: { stage?: string; at: number } = { at: 0 };
  return (news) => {
    const [stage, at] = [news.progress?.stage, performance.now()];
    // Learning blocks for long, so a step that is not sent now would never be.
    if (stage && stage !== 'learn' && stage === last.stage && at - last.at < REPORT_MS) return;
    last = { stage, at };
    process.send?.({ news }, () => {});
  };
}

/** Makes this process one of `Processes`. Its module must export what this returns as its default. */
export function takeTasks(renderer?: Environment['renderer']): (task: never) => Promise<unknown> {
  const settings: Settings & { lane: Lane } = JSON.parse(process.env[SETTINGS_VARIABLE] ?? '');
  const context = new Context(settings, { renderer, report: reporter() });
  try {
    setPriority(NICENESS[settings.lane]);
  } catch {
    // Its parent has a lower priority than that.
  }
  // Ctrl-C reaches every process of the terminal, and the parent decides when this one stops.
  process.on('SIGINT', () => {});
  // The jobs of a parent that was killed are taken up by another, which must find their sites free.
  process.on('disconnect', () => process.exit());
  return async ({ name, input }: { name: TaskName; input: never }): Promise<Answer> => {
    try {
      return { value: await runTask(name, input, context) };
    } catch (error) {
      return { failure: failureOf(error) };
    }
  };
}
