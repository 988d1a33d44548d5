// What answers had no room for, until the agent asks for it.
import { notFound } from '../refusal.js';
import { type Keep, sizeOf } from './shorten.js';

/** The oldest are forgotten first. The latest answer is kept, however large. */
const MOST = { answers: 100, bytes: 128 * 2 ** 20 };

interface Held {
  readonly parts: unknown[];
  bytes: number;
}

/** A part is named by its answer and its number there, as in `3.1`. */
export class Parts {
  readonly #answers = new Map<number, Held>();
  #count = 0;

  /** For a new answer. It takes a place only if something is left out of it. */
  keeper(): Keep {
    const held: Held = { parts: [], bytes: 0 };
    let answer: number | undefined;
    return (rest) => {
      answer ??= ++this.#count;
      held.bytes += sizeOf(rest);
      this.#hold(answer, held);
      return `${answer}.${held.parts.push(rest)}`;
    };
  }

  /** A part, and the keeper for what must be left out of that in turn. */
  open(name: string): [unknown, Keep] {
    const [answer, nth] = (/^(?:part )?(\d+)\.(\d+)$/.exec(name.trim()) ?? []).slice(1).map(Number);
    const held = this.#answers.get(answer);
    if (held?.parts[nth - 1] === undefined)
      throw notFound(
        `There is no part ${name}, or it is forgotten. Make the call again, and give what its mark names.`,
      );
    this.#hold(answer, held);
    return [held.parts[nth - 1], (rest) => `${answer}.${held.parts.push(rest)}`];
  }

  #hold(answer: number, held: Held): void {
    this.#answers.delete(answer);
    this.#answers.set(answer, held);
    let bytes = [...this.#answers.values()].reduce((sum, each) => sum + each.bytes, 0);
    for (const [oldest, each] of this.#answers) {
      if (each === held || (this.#answers.size <= MOST.answers && bytes <= MOST.bytes)) break;
      this.#answers.delete(oldest);
      bytes -= each.bytes;
    }
  }
}
