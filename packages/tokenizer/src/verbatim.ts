import { TokenKind } from './tokens.js';

/** Collects the characters inside `pre` elements as they were written, while the tokens are. */
export class Verbatim {
  readonly texts: Map<number, string> = new Map();
  /** How many `pre` elements are open. */
  depth = 0;
  #pending = '';

  add(characters: string): void {
    this.#pending += characters;
  }

  /** A tag is about to become token `at`. What came since the last one is the text's before it, or else its own. */
  endAt(at: number, kinds: ArrayLike<number>): void {
    if (this.#pending !== '') this.texts.set(kinds[at - 1] === TokenKind.Text ? at - 1 : at, this.#pending);
    this.#pending = '';
  }
}
