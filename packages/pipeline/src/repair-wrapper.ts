import { type PageLimits, type Repair, repair, type Wrapper } from '@ternary/wrapper';
import type { Arrivals, Progress } from './arrival.js';
import { gather } from './gather.js';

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
