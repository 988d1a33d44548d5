import { setTimeout as sleep } from 'node:timers/promises';

/** Spaces the starts of requests to one host, first come first served. */
export class Pacer {
  #delayMs: number;
  #lastStart = -Infinity;
  #line: Promise<void> = Promise.resolve();

  constructor(delayMs: number) {
    this.#delayMs = delayMs;
  }

  /** Lengthens the delay, also for requests that are already waiting. */
  slowTo(delayMs: number): void {
    this.#delayMs = Math.max(this.#delayMs, delayMs);
  }

  /** Resolves when the caller may start. Gaps count from actual starts, so a stall is not made up for in a burst. */
  turn(signal: AbortSignal): Promise<void> {
    const turn = this.#line.then(async () => {
      while (this.#remainingMs() > 0) await sleep(Math.ceil(this.#remainingMs()), undefined, { signal });
      this.#lastStart = performance.now();
    });
    this.#line = turn.catch(() => {});
    return turn;
  }

  #remainingMs(): number {
    return Math.max(0, this.#lastStart + this.#delayMs - performance.now());
  }
}
