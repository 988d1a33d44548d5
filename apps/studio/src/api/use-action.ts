import { useState } from 'preact/hooks';

export interface Action {
  readonly isBusy: boolean;
  readonly error?: Error;
  /** Never rejects: a failure goes to `error`. */
  readonly run: (work: () => Promise<unknown>) => Promise<void>;
}

/** The state of something that the user set off. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false });
  async function run(work: () => Promise<unknown>) {
    setState({ isBusy: true });
    try {
      await work();
      setState({ isBusy: false });
    } catch (error) {
      setState({ isBusy: false, error: error as Error });
    }
  }
  return { ...state, run };
}
