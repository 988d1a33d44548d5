import {
  acceptRepair,
  editFields,
  type FieldEdits,
  type PageLimits,
  type Repair,
  repair,
  type Wrapper,
} from '@ternary/wrapper';
import type { Arrivals, Progress } from './arrival.js';
import { gather } from './gather.js';

/** What a person makes of a repair. */
export interface Acceptance extends Pick<FieldEdits, 'confirm' | 'retire'> {
  /** Default: all fields. Those that are confirmed are accepted too. */
  readonly accept?: readonly string[];
}

export function accepted(old: Wrapper, repaired: Wrapper, { accept, confirm = [], retire }: Acceptance): Wrapper {
  const names = accept ? [...accept, ...confirm] : old.fields.map(({ name }) => name);
  return editFields(acceptRepair(old, repaired, names), { confirm, retire });
}

export interface RepairWrapperOptions extends PageLimits {
  onProgress?(progress: Progress): void;
  /** Called for each page that could not be read or is not of the new design. */
  onWarning?(warning: { code: string; message: string; source?: string; option?: string }): void;
}

/** Relearns a wrapper from pages of a new design. A page's `examples` are the values that it had before. */
export async function repairWrapper(
  wrapper: Wrapper,
  arrivals: Arrivals,
  options: RepairWrapperOptions = {},
): Promise<Repair> {
  const { onProgress, ...repairing } = options;
  const pages = await gather(arrivals, options);
  onProgress?.({ stage: 'learn', done: 0, total: 1 });
  return repair(wrapper, pages, repairing);
}
