// What Linux's /proc says of processes.
import { readFileSync } from 'node:fs';

const TICK_MS = 10;

/** Where a process's own times start in its `stat`, after its name; and those of its dead children. */
const FIELD = { own: 11, dead: 13, end: 15 };

function msFrom(first, pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
    return TICK_MS * fields.slice(first, FIELD.end).reduce((sum, ticks) => sum + Number(ticks), 0);
  } catch {
    return 0;
  }
}

/** Of a process and its dead children; 0 once it is gone. */
export const cpuMs = (pid) => msFrom(FIELD.own, pid);

export const childrenOf = (pid) => readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);

/** The CPU time of the processes that a process has started, dead ones too. */
export const childrenCpuMs = (pid) =>
  childrenOf(pid).reduce((sum, child) => sum + cpuMs(child), msFrom(FIELD.dead, pid));

/** Time that is left unused is saved up to this much, as a few ticks cannot be told apart. */
const MAX_CREDIT_MS = 30;

/**
 * Holds the children of a process to a share of one core between them, by stopping them while they have had more.
 * Gives the function that lets them go.
 */
export function holdTo(share, pid) {
  const signal = (name) => {
    for (const child of childrenOf(pid)) {
      try {
        process.kill(Number(child), name);
      } catch {
        // It has just ended.
      }
    }
  };
  let [creditMs, usedMs, at, isStopped] = [0, childrenCpuMs(pid), performance.now(), false];
  const timer = setInterval(() => {
    const [used, now] = [childrenCpuMs(pid), performance.now()];
    creditMs = Math.min(MAX_CREDIT_MS, creditMs + share * (now - at) - Math.max(0, used - usedMs));
    [usedMs, at] = [used, now];
    if (isStopped === creditMs < 0) return;
    isStopped = !isStopped;
    signal(isStopped ? 'SIGSTOP' : 'SIGCONT');
  }, TICK_MS);
  return () => {
    clearInterval(timer);
    signal('SIGCONT');
  };
}
