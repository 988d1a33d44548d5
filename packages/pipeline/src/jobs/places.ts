/**
 * So many places, given out in the order of asking. Tinypool has a queue too, but starts no process for it when one is
 * killed, so a job that waited behind a cancelled one would wait for ever.
 */
export class Places {
  #free: number;
  readonly #waiting = new Set<() => void>();

  constructor(count: number) {
    this.#free = count;
  }

  get waiting(): number {
    return this.#waiting.size;
  }

  /** Holds a place while `work` runs. Rejects if the signal comes before there is one. */
  async hold<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--;
    else await this.#turn(signal);
    try {
      return await work();
    } finally {
      const [next] = this.#waiting;
      if (next) next();
      else this.#free++;
    }
  }

  #turn(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const enter = () => {
        this.#waiting.delete(enter);
        resolve();
      };
      this.#waiting.add(enter);
      signal.addEventListener('abort', () => this.#waiting.delete(enter) && reject(signal.reason));
    });
  }
}
