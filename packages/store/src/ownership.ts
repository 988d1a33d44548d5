// Which process is at work on a site.
import { hostname, uptime } from 'node:os';
import { StoreError } from './errors.js';
import type { Db, RunKey } from './schema.js';

/** One process's hold on a site. */
export interface Hold {
  /** What its run must work through. */
  readonly db: Db;
  /** For the run's row. It ends in `processName()`. */
  readonly owner: string;
  /** Called once that row has it. */
  confirm(run: OwnedRun): void;
  release(): Promise<void>;
}

interface OwnedRun extends RunKey {
  readonly startedAt: string;
}

export interface Ownership {
  /** Whether the owner that a site's latest run names is still at work. */
  isLive(db: Db, run: OwnedRun, owner: string): Promise<boolean>;
  hold(siteId: number): Promise<Hold>;
  close(): Promise<void>;
}

export function processName(): string {
  return `${hostname()}:${Math.round(performance.timeOrigin)}:${process.pid}`;
}

export function busyError(owner: string | null | undefined): StoreError {
  const [host, , pid] = owner?.split(':').slice(-3) ?? [];
  const who = pid ? `Process ${pid}${host === hostname() ? '' : ` on ${host}`}` : 'Another process';
  const cause = `${who} is at work on this site in the same database`;
  return new StoreError('busy', `${cause}. Wait for it, stop it, or choose another database.`);
}

/** Allows for a clock that has been set forward since a process started. */
const CLOCK_SLACK_MS = 10_000;

/** The runs that this process has claimed. Its own pid on another run is that of a dead process, as in a container. */
const claimed = new Set<string>();
const claimOf = ({ siteId, number, startedAt }: OwnedRun) => `${siteId} ${number} ${startedAt}`;

/** A process on another machine cannot be asked. An embedded database that names one was copied from there. */
function isAlive(owner: string, run: OwnedRun): boolean {
  if (!owner.startsWith(`${hostname()}:`)) return false;
  return owner.endsWith(`:${process.pid}`) ? claimed.has(claimOf(run)) : !hasDied(owner);
}

/** Whether a `processName` is that of a process on this machine which has ended. */
export function hasDied(owner: string): boolean {
  const [host, startedAt, pid] = owner.split(':').slice(-3);
  if (host !== hostname()) return false;
  // After a power cut, the pid may be that of any program.
  if (Number(startedAt) < Date.now() - uptime() * 1000 - CLOCK_SLACK_MS) return true;
  try {
    return !process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'EPERM';
  }
}

/** For an embedded database, whose processes are all on one machine and write one at a time. */
export function processOwnership(db: Db): Ownership {
  return {
    isLive: async (_, run, owner) => isAlive(owner, run),
    async hold() {
      let claim = '';
      return {
        db,
        owner: processName(),
        confirm(run) {
          claim = claimOf(run);
          claimed.add(claim);
        },
        release: async () => void claimed.delete(claim),
      };
    },
    close: async () => {},
  };
}
