// What passes between the process that answers requests and those that do the work.
import type { WorkOptions } from '../settings.js';
import type { TaskName } from '../tasks/index.js';

/** `read` is for what takes milliseconds, so that it never waits behind `work`, nor that behind a `job`. */
export type Lane = 'read' | 'work' | 'job';

export const SETTINGS_VARIABLE = 'TERNARY_WORKER';

export type WorkerSettings = Omit<WorkOptions, 'workerUrl'> & { readonly lane: Lane };

export interface Order {
  readonly name: TaskName;
  readonly input: unknown;
}

export type Answer =
  { readonly value: unknown } | { readonly refusal: { status: number; code: string; message: string; stack?: string } };
