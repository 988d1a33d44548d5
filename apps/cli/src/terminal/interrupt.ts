import { tell } from './messages.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Lets `work` wind down at Ctrl-C, and then dies of that signal. A second Ctrl-C does not wait. */
export async function interruptibly(
  work: (signal: AbortSignal) => Promise<void>,
  farewell = 'Stopped. The same command goes on from here.',
): Promise<void> {
  const stop = new AbortController();
  let received: NodeJS.Signals | undefined;
  const listen = (method: 'on' | 'off') => {
    for (const signal of SIGNALS) process[method](signal, onSignal);
  };
  const onSignal = (signal: NodeJS.Signals) => {
    received = signal;
    listen('off');
    tell(farewell);
    stop.abort();
  };
  listen('on');
  try {
    await work(stop.signal);
  } catch (error) {
    if (!received) throw error;
  } finally {
    listen('off');
  }
  // Dying of the signal, not exiting, is what makes a shell leave the loop that it is in.
  if (received) process.kill(process.pid, received);
}

/** For a server, whose usual end is a signal. A second one does not wait. */
export function untilStopped(): AbortSignal {
  const stop = new AbortController();
  const onSignal = () => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    stop.abort();
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  return stop.signal;
}
