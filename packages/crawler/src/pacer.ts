import { setTimeout as sleep } from 'node:timers/promises';

/** The gap that a first "too many requests" brings. Each further one doubles it, up to the second figure. */
const FIRST_PENALTY_MS = 100;
const MAX_PENALTY_MS = 10_000;
/** Each good answer takes this much off the gap, so that it halves in seven requests. */
const RECOVERY = 0.9;

/** Spaces the requests to one host and bounds how many are open, first come first served. */
export class Pacer {
  #delayMs: number;
  #penaltyMs = 0;
  #lastStart = -Infinity;
  #heldUntil = -Infinity;
  #slots: number;
  #onRelease: (() => void) | undefined;
  #line: Promise<void> = Promise.resolve();

  constructor(delayMs: number, slots: number) {
    this.#delayMs = delayMs;
    this.#slots = slots;
  }

  get gapMs(): number {
    return Math.max(this.#delayMs, this.#penaltyMs);
  }

  /** Lengthens the delay, also for requests that are already waiting. */
  slowTo(delayMs: number): void {
    this.#delayMs = Math.max(this.#delayMs, delayMs);
  }

  /** Starts nothing for a while, and goes on more slowly. Refusals of requests that were open together count once. */
  backOff(pauseMs: number, isAskedFor: boolean): void {
    const now = performance.now();
    if (now >= this.#heldUntil) {
      // A server that names its pause has said that one request in that time is not too many.
      const most = isAskedFor ? Math.min(pauseMs, MAX_PENALTY_MS) : MAX_PENALTY_MS;
      this.#penaltyMs = Math.min(most, Math.max(FIRST_PENALTY_MS, 2 * this.#penaltyMs, 2 * this.#delayMs));
    }
    this.#heldUntil = Math.max(this.#heldUntil, now + pauseMs);
  }

  recover(): void {
    this.#penaltyMs = Math.floor(this.#penaltyMs * RECOVERY);
  }

  /**
   * Resolves when the caller may start, who must `release` when done. Gaps count from actual starts, so a stall is not
   * made up for in a burst.
   */
  turn(signal: AbortSignal): Promise<void> {
    const turn = this.#line.then(async () => {
      if (this.#slots === 0) await new Promise<void>((resolve) => (this.#onRelease = resolve));
      while (this.#remainingMs() > 0) await sleep(Math.ceil(this.#remainingMs()), undefined, { signal });
      this.#slots--;
      this.#lastStart = performance.now();
    });
    this.#line = turn.catch(() => {});
    return turn;
  }

  release(): void {
    this.#slots++;
    this.#onRelease?.();
  }

  #remainingMs(): number {
    const next = Math.max(this.#heldUntil, this.#lastStart + this.gapMs);
    return Math.max(0, next - performance.now());
  }
}
